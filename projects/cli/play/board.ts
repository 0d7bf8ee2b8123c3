import {
  formatScore,
  variantTexts,
  type Say,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { fill, table, wrap } from '../terminal/layout';
import { highlight, styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { secondsUntil } from './countdown';
import { drawGallows } from './gallows';
import { messages as m } from './messages';
import { drawPlayers } from './players';
import { drawWord } from './word';

export const BESIDE_DRAWING = 15;
// Stands in a sentence for what is then drawn in colours.
const PLACE = '\ufffc';

/** The drawing, and beside it the word, the lives, what was tried and the score. */
export function drawBoard(view: View, variant: Variant, terminal: Terminal): Line[] {
  const { out, say } = terminal;
  const width = variant.countsTries ? out.width : out.width - BESIDE_DRAWING;
  const hint = [view.picture, view.hint].filter(Boolean).join(' ');
  const facts: Line[] = [
    ...view.texts.status.flatMap((line) => wrap(say(line), width, 'yellow')),
    ...(hint ? wrap(say(m.hint({ hint })), width, 'cyan') : []),
    ...(view.example ? wrap(say(m.example({ example: view.example })), width, 'cyan') : []),
  ];
  const panel = [
    ...(facts.length > 0 || variant.countsTries ? facts : ['']),
    ...drawWord(view, variant.hiddenAs ?? '_', width),
    '',
    ...fill(drawCounts(view, variant, terminal), width, '   '),
    ...drawPlayers(view, variant, width, terminal),
    ...drawTried(view.keys, width, say),
  ];
  return variant.countsTries ? panel : besideGallows(view.mistakes, view.lives, panel);
}

export function besideGallows(mistakes: number, lives: number, panel: Line[]): Line[] {
  const style = mistakes >= lives ? 'red' : 'reset';
  const drawing = drawGallows(mistakes, lives).map((row) => styled(style, row));
  const height = Math.max(drawing.length, panel.length);
  const rows = Array.from({ length: height }, (_, row) => [drawing[row] ?? '', panel[row] ?? '']);
  return table(rows, 4);
}

function drawCounts(view: View, variant: Variant, terminal: Terminal): Line[] {
  const { say, language } = terminal;
  const { livesLeft, mistakes, score, deadline, players } = view;
  const areRivals = players.length > 0 && variant.players === 'rivals';
  const label = areRivals ? null : variantTexts(variant).scoreLabel;
  return [
    drawLives(livesLeft, say, variant.countsTries ? m.triesLeft : m.livesLeft),
    ...(mistakes > 0 && !variant.countsTries ? [say(m.mistakes({ count: mistakes }))] : []),
    ...(label
      ? [say(m.score({ label, score: formatScore(score, variant.scoring, language) }))]
      : []),
    ...(deadline === null ? [] : [say(m.timeLeft({ seconds: secondsUntil(deadline, terminal) }))]),
  ];
}

export const drawLives = (count: number, say: Say, left = m.livesLeft): Line =>
  highlight(say(left({ count })), String(count), count > 1 ? 'bold' : ['bold', 'red']);

export function drawTried(keys: View['keys'], width: number, say: Say): Line[] {
  const tried = keys
    .filter(({ status }) => status !== 'unused')
    .map(({ label, status }) => styled(status === 'hit' ? 'green' : 'red', label));
  if (tried.length === 0) return [];
  const [before = '', after = ''] = say(m.tried({ letters: PLACE })).split(PLACE);
  return fill([before.trim(), ...tried, after.trim()].filter(Boolean), width);
}
