import { variantTexts, type Say, type Variant, type View } from 'guess-the-word/engine';
import { fill, table, wrap } from '../terminal/layout';
import { highlight, styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { drawGallows } from './gallows';
import { messages as m } from './messages';
import { drawWord } from './word';

export const BESIDE_DRAWING = 15;
// Stands in a sentence for what is then drawn in colours.
const PLACE = '\ufffc';

/** The drawing, and beside it the word, the lives, what was tried and the score. */
export function drawBoard(view: View, variant: Variant, { out, say }: Terminal): Line[] {
  const width = out.width - BESIDE_DRAWING;
  const facts: Line[] = [
    ...view.texts.status.flatMap((line) => wrap(say(line), width, 'yellow')),
    ...(view.hint ? wrap(say(m.hint({ hint: view.hint })), width, 'cyan') : []),
  ];
  return besideGallows(view.mistakes, view.lives, [
    ...(facts.length > 0 ? facts : ['']),
    ...drawWord(view, variant.hiddenAs ?? '_', width),
    '',
    ...fill(drawCounts(view, variant, say), width, '   '),
    ...drawTried(view.keys, width, say),
  ]);
}

export function besideGallows(mistakes: number, lives: number, panel: Line[]): Line[] {
  const style = mistakes >= lives ? 'red' : 'reset';
  const drawing = drawGallows(mistakes, lives).map((row) => styled(style, row));
  const height = Math.max(drawing.length, panel.length);
  const rows = Array.from({ length: height }, (_, row) => [drawing[row] ?? '', panel[row] ?? '']);
  return table(rows, 4);
}

function drawCounts({ livesLeft, mistakes, score }: View, variant: Variant, say: Say): Line[] {
  const label = variantTexts(variant).scoreLabel;
  return [
    drawLives(livesLeft, say),
    ...(mistakes > 0 ? [say(m.mistakes({ count: mistakes }))] : []),
    ...(label ? [say(m.score({ label, score: scoreOf(score, variant) }))] : []),
  ];
}

export const drawLives = (count: number, say: Say): Line =>
  highlight(say(m.livesLeft({ count })), String(count), count > 1 ? 'bold' : ['bold', 'red']);

const scoreOf = (score: number, { scoring }: Variant) => `${scoring?.prefix ?? ''}${score}`;

export function drawTried(keys: View['keys'], width: number, say: Say): Line[] {
  const tried = keys
    .filter(({ status }) => status !== 'unused')
    .map(({ label, status }) => styled(status === 'hit' ? 'green' : 'red', label));
  if (tried.length === 0) return [];
  const [before = '', after = ''] = say(m.tried({ letters: PLACE })).split(PLACE);
  return fill([before.trim(), ...tried, after.trim()].filter(Boolean), width);
}

/** How the round ended, and how the match stands. */
export function drawEnding(
  { state, texts, match }: View,
  variant: Variant,
  { say, sayAll }: Terminal,
): Line[] {
  const [headline, ...rest] = texts.ending.map(say);
  const { rounds, won, score } = match.totals;
  const standing = [
    m.roundsWon({ won, rounds }),
    variant.scoring ? m.total({ score: scoreOf(score, variant) }) : '',
    match.assisted ? m.assisted : '',
  ];
  return [
    ...(headline ? [styled(['bold', state === 'won' ? 'blue' : 'red'], headline)] : []),
    ...rest,
    ...(texts.share ? ['', ...texts.share.flatMap((line) => say(line).split('\n')), ''] : []),
    styled('dim', sayAll(standing)),
  ];
}
