import { CODE_LENGTH, foundRoom, problem, type Problem } from 'guess-the-word/classroom';
import type { Variant } from 'guess-the-word/engine';
import { OpenGame, type ServerContext } from './open-game';

const CODE = new RegExp(`^[A-Z\\d]{${CODE_LENGTH}}$`);
const IDLE_MILLISECONDS = 60_000;

/** The games that this process has in memory, by code. Any other is read from the store. */
export class OpenGames {
  private readonly open = new Map<string, OpenGame>();
  private readonly opening = new Map<string, Promise<OpenGame | Problem>>();

  constructor(
    private readonly variants: ReadonlyMap<string, Variant>,
    private readonly context: ServerContext,
  ) {}

  async get(code: string): Promise<OpenGame | Problem> {
    const game = this.open.get(code);
    if (game && !game.isGone) {
      game.usedAt = this.context.now();
      return game;
    }
    if (!CODE.test(code)) return problem('no-such-game');
    if (!this.opening.has(code)) {
      this.opening.set(
        code,
        this.load(code).finally(() => this.opening.delete(code)),
      );
    }
    return this.opening.get(code)!;
  }

  async catchUp(code: string): Promise<void> {
    await this.opening.get(code)?.catch(() => undefined);
    await this.open.get(code)?.catchUp().catch(this.context.report);
  }

  /** Makes up for any notice from another process that was lost. */
  async catchUpAll(): Promise<void> {
    for (const [code, { audience }] of this.open) if (!audience.isEmpty) await this.catchUp(code);
  }

  /** Deletes what has been kept long enough, and forgets what no one uses. */
  async sweep(): Promise<void> {
    const now = this.context.now();
    for (const code of await this.context.store.deleteExpired(now)) await this.catchUp(code);
    for (const [code, game] of this.open) {
      const isIdle = game.audience.isEmpty && now - game.usedAt > IDLE_MILLISECONDS;
      if (!isIdle && !game.isGone) continue;
      game.stop();
      this.open.delete(code);
    }
  }

  stop(): void {
    for (const game of this.open.values()) game.stop();
  }

  private async load(code: string): Promise<OpenGame | Problem> {
    const stored = await this.context.store.find(code);
    if (!stored) return problem('no-such-game');
    const room = foundRoom(stored.founding);
    const variant = this.variants.get(room.list.variant);
    if (!variant) return problem('no-such-variant', { variant: room.list.variant });
    const game = new OpenGame(stored.id, room, variant, this.context);
    await game.catchUp();
    if (game.isGone) return problem('no-such-game');
    this.open.set(code, game);
    return game;
  }
}
