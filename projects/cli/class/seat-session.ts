import {
  problem,
  type Problem,
  type PupilMove,
  type PupilView,
  type SeatPass,
} from 'guess-the-word/classroom';
import { guessOf, type Guess, type Text, type Variant, type View } from 'guess-the-word/engine';
import { skip } from 'rxjs';
import { commandOf } from '../play/commands';
import { messages as play } from '../play/messages';
import { refused, replyOf, type Reply } from '../play/reply';
import { LONGEST_LINE } from '../play/session';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import type { Remote } from './remote';

const stageOf = ({ status, phase, word, isDone, board }: PupilView) =>
  [status, phase, word, isDone, board?.state].join();

/** Turns lines into the moves of a seat on a class server. */
export class SeatSession {
  /** Called when the teacher, a clock or another device has moved the game on. */
  onNews?: () => void;
  private lastBoard: View | null = null;
  private gone: Problem | null = null;

  constructor(
    private readonly remote: Remote,
    private readonly pass: SeatPass,
    private readonly variant: Variant,
    public seat: PupilView,
  ) {
    this.take(seat);
    remote.connection.on('pupil').subscribe(([view]) => this.hear(view));
    remote.connection.on('gone').subscribe(([, why]) => this.hear(why));
    remote.connection.connected$.pipe(skip(1)).subscribe(async () => {
      const reply = await remote.ask('join', pass).catch(() => null);
      // After a restore from a backup, the server's revision may be lower than the last one seen.
      if (reply?.ok) this.seat = { ...this.seat, revision: -1 };
      if (reply?.ok) this.hear(reply.view);
    });
  }

  /** The latest board, for as long as there has been one. */
  get game(): { view: View; variant: Variant } {
    return { view: this.lastBoard!, variant: this.variant };
  }

  get commandList(): Text {
    const { actions, match } = this.game.view;
    const hint = match.hintOnRequest ? ['hint'] : [];
    const next = this.seat.mode === 'homework' ? ['new'] : [];
    const names = [...actions.map(({ id }) => id), ...hint, 'reveal', ...next, 'quit'];
    return play.commands({ commands: names.map((name) => `:${name}`).join(' ') });
  }

  /** Throws if this device can play no more. */
  checkSeat(): void {
    const loss = this.gone ?? (this.seat.status === 'removed' && problem('removed'));
    if (loss) throw new UsageError(loss.text);
  }

  /** Null means that the player leaves. */
  async obey(line: string, read: (typed: string) => Guess = guessOf): Promise<Reply | null> {
    const { view } = this.game;
    if (line.length > LONGEST_LINE) return refused(view, play.lineTooLong({ limit: LONGEST_LINE }));
    const command = commandOf(line);
    if (command === undefined) return this.play((view.wholeOnly ? guessOf : read)(line.trim()));
    if (view.actions.some(({ id }) => id === command)) {
      return this.play({ kind: 'action', action: command });
    }
    if (command === 'quit') return null;
    if (command === 'reveal' || command === 'hint') return this.play({ kind: command });
    if (command === 'new') return this.play({ kind: 'next' });
    return refused(view, play.noSuchCommand({ command }), this.commandList);
  }

  private async play(move: PupilMove): Promise<Reply> {
    const { moves, word } = this.seat;
    const reply = await this.remote.ask('move', { ...this.pass, number: moves + 1, word, move });
    if (!reply.ok) return refused(this.game.view, reply.text);
    this.take(reply.view);
    const { view } = this.game;
    if (reply.receipt === 'overtaken')
      return { ...refused(view, m.overtaken), isNewToPlayer: true };
    if (this.seat.isDone && move.kind === 'next') return refused(view, m.handedIn);
    return move.kind === 'next' && this.seat.mode === 'live'
      ? refused(view, m.waitForWord)
      : replyOf(view);
  }

  private hear(news: PupilView | Problem): void {
    const stage = stageOf(this.seat);
    if ('ok' in news) this.gone = news;
    else this.take(news);
    if (this.gone || stageOf(this.seat) !== stage) this.onNews?.();
  }

  private take(seat: PupilView): void {
    if (seat.revision < this.seat.revision) return;
    const { board } = (this.seat = seat);
    if (board) this.lastBoard = { ...board, hint: board.isHintShown ? board.hint : null };
  }
}
