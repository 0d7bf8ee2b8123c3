// PostgreSQL's LISTEN and NOTIFY, on one connection that is made again when it is lost.
import { hash } from 'node:crypto';
import { sequential } from 'guess-the-word/records';
import { Client, type ClientConfig } from 'pg';
import type { Channels } from './database';

const RETRY_MILLISECONDS = 1000;

/** A channel's name has at most 63 bytes, and a topic may hold a user's text. */
const channelOf = (topic: string) => hash('sha256', topic, 'base64url');

const statements = (verb: string, topics: Iterable<string>) =>
  Array.from(topics, (topic) => `${verb} "${channelOf(topic)}"`).join(';');

export class PostgresChannels implements Channels {
  onMessage: Channels['onMessage'];
  onGap: Channels['onGap'];
  /** Each settles once the database has been asked. */
  private readonly topics = new Map<string, Promise<unknown>>();
  private readonly inTurn = sequential();
  private client?: Client;
  private retry?: NodeJS.Timeout;
  private isClosed = false;

  constructor(private readonly config: ClientConfig) {}

  async listen(topics: readonly string[]): Promise<void> {
    const added = topics.filter((topic) => !this.topics.has(topic));
    const asked = added.length > 0 && this.query(statements('listen', added));
    if (asked) for (const topic of added) this.topics.set(topic, asked);
    await Promise.all(topics.map((topic) => this.topics.get(topic)));
  }

  async keepOnly(topics: ReadonlySet<string>): Promise<void> {
    const dropped = [...this.topics.keys()].filter((topic) => !topics.has(topic));
    for (const topic of dropped) this.topics.delete(topic);
    if (dropped.length > 0) await this.query(statements('unlisten', dropped));
  }

  send(messages: readonly (readonly [topic: string, text: string])[]): Promise<void> {
    return this.query('select pg_notify(a, b) from unnest($1::text[], $2::text[]) as sent(a, b)', [
      messages.map(([topic]) => channelOf(topic)),
      messages.map(([, text]) => text),
    ]);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.client?.end();
  }

  /** Never rejects, since a move must not fail for want of a notice. */
  private query(text: string, values?: unknown[]): Promise<void> {
    return this.inTurn(async () => {
      if (this.isClosed || this.retry) return;
      let { client } = this;
      try {
        await (client ??= await this.connect()).query(text, values);
      } catch {
        this.lose(client ?? this.client);
      }
    });
  }

  private async connect(): Promise<Client> {
    const client = (this.client = new Client(this.config));
    client.on('notification', ({ payload }) => this.onMessage?.(payload!));
    client.on('error', () => this.lose(client));
    await client.connect();
    return client;
  }

  private lose(client?: Client): void {
    if (!client || client !== this.client || this.isClosed) return;
    client.connection.stream.destroy();
    this.client = undefined;
    this.retry = setTimeout(async () => {
      this.retry = undefined;
      await this.query(statements('listen', this.topics.keys()));
      if (this.client) this.onGap?.();
    }, RETRY_MILLISECONDS);
  }
}
