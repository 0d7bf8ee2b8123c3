import { computed, signal, untracked, type Injector } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import type { PupilMove, PupilView } from 'guess-the-word/classroom';
import type { Move, Text, Variant, View } from 'guess-the-word/engine';
import type { KeptSeat } from 'guess-the-word/records';
import { defer, ReplaySubject } from 'rxjs';
import type { Receipt, Session } from '../../../../core/session/session';
import { newId } from '../../../../core/storage/new-id';
import type { Connection } from '../connection';
import { messages as m } from './messages';
import { withAnswer, withMove } from './outbox';
import type { SeatStore } from './seat-store';

export interface RemoteParts {
  injector: Injector;
  variant: Variant;
  seat: KeptSeat;
  store: SeatStore;
  connection: Connection;
  /** Takes the view that came with an answer. */
  answered(view: PupilView): void;
}

/**
 * A game that runs on a class server. The board shows only what the server has stored. A move waits
 * on this device, through any reload, until the server has answered it.
 */
export class RemoteSession implements Session {
  readonly variant: Variant;
  private readonly boards = new ReplaySubject<View>(1);
  readonly view$ = this.boards.asObservable();
  readonly notice$;
  private readonly notice = computed(() => {
    const { state, trouble } = this.parts.connection;
    const count = this.seat().waiting.length;
    const isHeldUp = count > 0 && (state() !== 'connected' || trouble());
    return isHeldUp ? m.unsent({ count }) : this.refusal();
  });

  private readonly seat;
  private readonly refusal = signal<Text | null>(null);
  private readonly receipts = new Map<string, (receipt: Receipt) => void>();
  private shown = { word: 0, moves: 0, mode: 'live' };
  private sending = Promise.resolve();

  constructor(private readonly parts: RemoteParts) {
    this.variant = parts.variant;
    this.seat = signal(parts.seat);
    this.notice$ = defer(() => untracked(() => toObservable(this.notice, parts)));
  }

  async play(move: Move): Promise<Receipt> {
    return move.kind === 'timeout' ? 'unchanged' : this.post(move);
  }

  /** In a live game that is for the teacher to say. */
  async next(): Promise<Receipt> {
    return this.shown.mode === 'homework' ? this.post({ kind: 'next' }) : 'unchanged';
  }

  /** A class plays each word once. */
  async restart(): Promise<Receipt> {
    return 'unchanged';
  }

  show(view: PupilView): void {
    if (view.word !== this.shown.word) this.refusal.set(null);
    this.shown = view;
    if (view.board) this.boards.next({ ...view.board, deadline: deadlineOf(view, view.board) });
  }

  /** Sends what waits, also what another tab has left behind. */
  async resume(): Promise<void> {
    await this.change((seat) => seat);
    this.send();
  }

  /** One move at a time. */
  private send(): void {
    this.sending = this.sending.then(() => this.sendAll());
  }

  private async post(move: PupilMove): Promise<Receipt> {
    const [id, { word, moves }] = [newId(), this.shown];
    const receipt = new Promise<Receipt>((resolve) => this.receipts.set(id, resolve));
    this.refusal.set(null);
    await this.change((seat) => withMove(seat, { id, word, move }, moves));
    this.send();
    return receipt;
  }

  private async sendAll(): Promise<void> {
    const { connection, answered } = this.parts;
    while (this.seat().waiting.length > 0) {
      const { code, token, waiting } = this.seat();
      const { id, number, word, move } = waiting[0]!;
      const reply = await connection.askWithRetry('move', {
        code,
        token,
        number: number!,
        word,
        move,
      });
      if (!reply) return;
      if (reply.ok) answered(reply.view);
      if (!reply.ok) this.refusal.set(reply.text);
      else if (reply.receipt === 'overtaken' && move.kind !== 'next') this.refusal.set(m.overtaken);
      await this.change((seat) => withAnswer(seat, id, reply.ok ? reply.view.moves : undefined));
      this.receipts.get(id)?.(reply.ok ? reply.receipt : 'unchanged');
      this.receipts.delete(id);
    }
  }

  private async change(change: (seat: KeptSeat) => KeptSeat): Promise<void> {
    this.seat.set(await this.parts.store.change(this.seat(), change));
  }
}

/** The earlier of the game's own limit and the teacher's, by this device's clock. */
function deadlineOf({ now, clock }: PupilView, { state, deadline }: View): number | null {
  const left = Math.min(clock?.left ?? Infinity, (deadline ?? Infinity) - now);
  return state === 'playing' && left < Infinity ? Date.now() + left : null;
}
