import { signal } from '@angular/core';
import type { Text } from 'guess-the-word/engine';

interface Failure {
  ok: false;
  text: Text;
}

/** What a button sends: once for a double tap, and with the reason if it fails. */
export class Action {
  readonly isBusy = signal(false);
  readonly problem = signal<Text | null>(null);

  /** Gives the answer, or null if there is none. */
  async run<Reply extends { ok: true } | Failure>(
    work: () => Promise<Reply>,
  ): Promise<Exclude<Reply, Failure> | null> {
    if (this.isBusy()) return null;
    this.isBusy.set(true);
    this.problem.set(null);
    try {
      const reply = await work();
      if (reply.ok) return reply as Exclude<Reply, Failure>;
      this.problem.set(reply.text);
      return null;
    } finally {
      this.isBusy.set(false);
    }
  }
}

/** Sends one after another, and stops at the first that fails. */
export async function sendEach<Item, Refusal extends Failure>(
  items: readonly Item[],
  send: (item: Item) => Promise<{ ok: true } | Refusal>,
): Promise<{ ok: true } | Refusal> {
  for (const item of items) {
    const reply = await send(item);
    if (!reply.ok) return reply;
  }
  return { ok: true };
}
