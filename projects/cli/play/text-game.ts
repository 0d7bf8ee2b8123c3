import { namesAnswer, variantTexts, type Game, type Text } from 'guess-the-word/engine';
import { wrap } from '../terminal/layout';
import { highlight, styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { drawBoard, drawEnding, drawFaces } from './board';
import { commandOf } from './commands';
import { againstClock } from './countdown';
import { messages as m } from './messages';
import { Questions } from './questions';
import type { Reply } from './reply';
import type { Session } from './session';

/** Plays with a person: shows the board, asks, and shows what the answer did. */
export async function playText(session: Session, first: Reply, terminal: Terminal): Promise<void> {
  const { out, say } = terminal;
  const { game } = session;
  const { name, instructions } = variantTexts(game.variant);
  out.printAll(drawTitle(name, instructions, session.commandList, terminal));

  const questions = new Questions(session, terminal);
  const next = () => againstClock(() => questions.next(), session, terminal);
  for (let reply: Reply | null = first; reply; reply = await next()) {
    const { kind, view, details, isNewToPlayer, wordToShow } = reply;
    if (wordToShow && !(await showThenCover(wordToShow, terminal))) break;
    const message = drawMessage(reply, terminal);
    if (view.state === 'idle') return out.printAll(message);
    if (kind === 'played') {
      const faces = drawFaces(view, game.variant, terminal);
      out.printAll([...faces, ...message, ...drawRound(game, terminal)]);
    } else {
      out.printAll([...(isNewToPlayer ? drawRound(game, terminal) : []), ...message]);
    }
    if (details) out.printAll(['', ...details, '']);
  }
  out.print(say(m.goodbye));
}

/** False where the player leaves. A pipe cannot be covered, and is not kept waiting. */
export async function showThenCover(word: string, terminal: Terminal): Promise<boolean> {
  const { out, say, runtime } = terminal;
  const lines = ['', highlight(say(m.lookAtWord({ word })), word, ['bold', 'cyan']), ''];
  if (!out.isTerminal || !runtime.stdin.isTTY) {
    out.printAll(lines);
    return true;
  }
  return out.onOtherScreen(async () => {
    out.printAll(lines);
    const line = await terminal.ask(m.askCover);
    return line !== null && commandOf(line) !== 'quit';
  });
}

export function drawTitle(
  name: Text,
  instructions: readonly Text[],
  commands: Text,
  { out, say, sayAll }: Terminal,
): Line[] {
  return [
    '',
    [styled('bold', say(m.title)), ' · ', styled('cyan', say(name))],
    '',
    ...wrap(sayAll([m.welcome, ...instructions]), out.width),
    ...wrap(say(commands), out.width, 'dim'),
  ];
}

export function drawMessage({ kind, view, sentences }: Reply, { out, sayAll }: Terminal): Line[] {
  const message = sayAll(sentences);
  const played = view.timedOut || view.turns.at(-1)?.livesLost ? 'red' : 'green';
  const style = ({ played, refused: 'yellow', coached: 'cyan' } as const)[kind];
  return message ? wrap(message, out.width, style) : [];
}

export function drawRound(
  { view, variant }: Pick<Game, 'view' | 'variant'>,
  terminal: Terminal,
): Line[] {
  const board = ['', ...drawBoard(view, variant, terminal), ''];
  if (view.state === 'playing') {
    const player = view.match.players.find(({ hasTurn }) => hasTurn)?.name;
    return player ? [...board, styled('cyan', terminal.say(m.turn({ player })))] : board;
  }
  const isMasked = view.state === 'lost' && view.answer && !namesAnswer(view);
  const tip = isMasked ? [styled('dim', terminal.say(m.revealTip))] : [];
  return [...board, ...drawEnding(view, variant, terminal), ...tip];
}
