import { problem, type PupilView } from 'guess-the-word/classroom';
import { variantTexts, type Variant } from 'guess-the-word/engine';
import { drawFaces } from '../play/board';
import { commandOf, means } from '../play/commands';
import { toJson } from '../play/json-game';
import { messages as play } from '../play/messages';
import { Questions } from '../play/questions';
import { refused, replyOf, type Reply } from '../play/reply';
import { drawMessage, drawRound, drawTitle, showThenCover } from '../play/text-game';
import { styled } from '../terminal/line';
import { Interrupted } from '../terminal/line-reader';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { needsBrowser } from './needs-browser';
import type { SeatSession } from './seat-session';

/** Only where the word is written from its clue alone. In a room the wall gives it. */
function lacksClue({ mode, board, sound }: PupilView, { speaksWord }: Variant): boolean {
  if (mode === 'live' || board?.state !== 'playing' || !speaksWord) return false;
  return needsBrowser({ ...board, sound });
}

/** Shows the board and sends moves, until the player leaves or the game ends. */
export async function playSeat(session: SeatSession, isJson: boolean, terminal: Terminal) {
  const { out, err, input, say } = terminal;
  const questions = new Questions(session, terminal);
  const latest = (): Reply => {
    const { view } = session.game;
    const reply = session.seat.isDone ? refused(view, m.handedIn) : replyOf(view);
    return { ...reply, kind: 'played' };
  };

  async function news(): Promise<void> {
    const { check } = session.seat;
    (isJson ? err : out).print(
      styled('dim', say(check ? m.waitForTeacher({ check }) : m.waitForWord)),
    );
    await new Promise<void>((resolve) => (session.onNews = resolve));
    session.checkSeat();
  }

  async function readLine(): Promise<Reply | null> {
    const line = await input.read();
    return line === null ? null : session.obey(line);
  }

  async function ask(): Promise<Reply | null> {
    if (session.game.view.state === 'playing') return questions.next();
    if (session.seat.mode === 'live') return news().then(latest);
    const line = (await terminal.ask(m.askNext)) ?? ':quit';
    if (commandOf(line)) return session.obey(line);
    if (line === '' || means(play.yes, line, say)) return session.obey(':new');
    return means(play.no, line, say) ? null : refused(session.game.view, play.notYesOrNo);
  }

  async function next(): Promise<Reply | null> {
    session.onNews = () => input.interrupt();
    try {
      return await (isJson ? readLine() : ask());
    } catch (error) {
      if (error instanceof Interrupted) return latest();
      throw error;
    }
  }

  session.checkSeat();
  while (!session.seat.board && session.seat.phase !== 'ended') await news();
  if (session.seat.board && !isJson) {
    const { instructions } = variantTexts(session.game.variant);
    out.printAll(drawTitle(session.seat.title, instructions, session.commandList, terminal));
  }
  let shownWord = 0;
  for (let reply = session.seat.board && latest(); reply; reply = await next()) {
    session.checkSeat();
    // The first go is the pupil's mark, so it is not spent on a word with no clue.
    if (lacksClue(session.seat, session.game.variant)) throw new UsageError(m.wordNeedsBrowser);
    const { word, wordCount: words, isDone: done, phase } = session.seat;
    const shown = phase === 'ended' ? refused(reply.view, problem('ended').text) : reply;
    const { wordToSpeak } = session.seat;
    if (
      !isJson &&
      wordToSpeak &&
      word !== shownWord &&
      !(await showThenCover(wordToSpeak, terminal))
    )
      return;
    shownWord = word;
    if (isJson) out.printJson({ ...toJson(shown, terminal), word, words, done });
    else draw(shown, session, terminal);
    if (phase === 'ended' || (done && !isJson)) return;
  }
}

function draw(reply: Reply, { game, seat }: SeatSession, terminal: Terminal): void {
  const { out, say } = terminal;
  const { kind, view, isNewToPlayer } = reply;
  const isPlayed = kind === 'played' && !seat.isDone;
  const place = styled('dim', say(m.wordOf({ word: seat.word, count: seat.wordCount })));
  out.printAll([
    ...(isPlayed ? drawFaces(view, game.variant, terminal) : []),
    ...drawMessage(seat.isDone ? { ...reply, kind: 'coached' } : reply, terminal),
    ...(isPlayed && view.turns.length === 0 ? ['', place] : []),
    ...(isPlayed || isNewToPlayer ? drawRound(game, terminal) : []),
    ...seat.leaders.map(({ place, name, points }) => say(m.leader({ place, name, points }))),
  ]);
}
