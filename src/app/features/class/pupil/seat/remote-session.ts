import type { Problem, PupilMove, PupilView, ServerConnection } from 'guess-the-word/classroom';
import type { Move, Text, Variant, View } from 'guess-the-word/engine';
import { sequential, type KeptSeat } from 'guess-the-word/records';
import { BehaviorSubject, combineLatest, map, ReplaySubject, type Observable } from 'rxjs';
import type { Receipt, Session } from '../../../../core/session/session';
import { newId } from '../../../../core/storage/new-id';
import { messages as m } from './messages';
import { isAhead, withAnswer, withMove } from './outbox';
import type { SeatStore } from './seat-store';

export interface RemoteParts {
  variant: Variant;
  token: string;
  seat: KeptSeat;
  store: SeatStore;
  connection: ServerConnection;
  /** Takes the view that came with an answer. */
  answered(view: PupilView): void;
  /** The server does not know the token. The moves wait until the seat is found again. */
  unseated(): void;
}

export const isUnseated = ({ code }: Problem) =>
  ['no-seat', 'needs-card', 'signed-out'].includes(code);

/**
 * A game that runs on a class server. The board shows only what the server has stored. A move waits
 * on this device, through any reload, until the server has answered it.
 */
export class RemoteSession implements Session {
  readonly variant: Variant;
  private readonly boards = new ReplaySubject<View>(1);
  readonly view$ = this.boards.asObservable();
  readonly notice$: Observable<Text | null>;

  private readonly seat: BehaviorSubject<KeptSeat>;
  private readonly refusal = new BehaviorSubject<Text | null>(null);
  private readonly receipts = new Map<string, (receipt: Receipt) => void>();
  private readonly enqueue = sequential();
  private shown?: PupilView;
  private isClosed = false;

  constructor(private readonly parts: RemoteParts) {
    const { state$, trouble$ } = parts.connection;
    this.variant = parts.variant;
    this.seat = new BehaviorSubject(parts.seat);
    this.notice$ = combineLatest([this.seat, state$, trouble$, this.refusal]).pipe(
      map(([{ waiting }, state, trouble, refusal]) => {
        const isHeldUp = waiting.length > 0 && (state !== 'connected' || trouble);
        return isHeldUp ? m.unsent({ count: waiting.length }) : refusal;
      }),
    );
  }

  async play(move: Move): Promise<Receipt> {
    return move.kind === 'timeout' ? 'unchanged' : this.post(move);
  }

  /** In a live game that is for the teacher to say. Among friends it starts the game. */
  async next(): Promise<Receipt> {
    const { mode, friends, phase } = this.shown!;
    return mode === 'homework' || (friends && phase === 'lobby')
      ? this.post({ kind: 'next' })
      : 'unchanged';
  }

  /** A class plays each word once. */
  async restart(): Promise<Receipt> {
    return 'unchanged';
  }

  wordToSpeak(): string | undefined {
    return this.shown?.wordToSpeak ?? undefined;
  }

  soundToPlay(): string | undefined {
    return this.shown?.sound ?? undefined;
  }

  show(view: PupilView): void {
    if (view.word !== this.shown?.word) this.refusal.next(null);
    this.shown = view;
    if (view.board) this.boards.next({ ...view.board, deadline: deadlineOf(view, view.board) });
  }

  /** Sends what waits, also what another tab has left behind. */
  async resume(): Promise<void> {
    await this.change((seat) => seat);
    void this.enqueue(() => this.sendAll());
  }

  /** What still waits is sent when this seat is next taken here. */
  close(): void {
    this.isClosed = true;
  }

  private async post(move: PupilMove): Promise<Receipt> {
    const [id, { word, moves }] = [newId(), this.shown!];
    const receipt = new Promise<Receipt>((resolve) => this.receipts.set(id, resolve));
    this.refusal.next(null);
    await this.change((seat) => withMove(seat, { id, word, move }, moves));
    void this.enqueue(() => this.sendAll());
    return receipt;
  }

  /** One move at a time. */
  private async sendAll(): Promise<void> {
    const { connection, token, answered, unseated } = this.parts;
    while (!this.isClosed && this.seat.value.waiting.length > 0) {
      const { code, waiting } = this.seat.value;
      const sent = waiting[0]!;
      const { id, number, word, move } = sent;
      const request = { code, token, number: number!, word, move };
      const reply = await connection.askWithRetry('move', request);
      if (!reply) return;
      if (!reply.ok && isUnseated(reply)) return unseated();
      if (reply.ok) answered(reply.view);
      const stored = reply.ok ? reply.view.moves : undefined;
      await this.change((seat) => withAnswer(seat, sent, stored));
      if (isAhead(sent, stored)) continue;
      if (!reply.ok) this.refusal.next(reply.text);
      else if (reply.receipt === 'overtaken' && move.kind !== 'next')
        this.refusal.next(m.overtaken);
      this.receipts.get(id)?.(reply.ok ? reply.receipt : 'unchanged');
      this.receipts.delete(id);
    }
  }

  private async change(change: (seat: KeptSeat) => KeptSeat): Promise<void> {
    this.seat.next(await this.parts.store.change(this.seat.value, change));
  }
}

/** The earlier of the game's own limit and the teacher's, by this device's clock. */
function deadlineOf({ now, clock }: PupilView, { state, deadline }: View): number | null {
  const left = Math.min(clock?.left ?? Infinity, (deadline ?? Infinity) - now);
  return state === 'playing' && left < Infinity ? Date.now() + left : null;
}
