import {
  formatScore,
  playerNames,
  variantTexts,
  type Options,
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
import { drawKeyMarks, drawRows } from './rows';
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
    ...(view.photo ? wrap(say(m.photo), width, 'cyan') : []),
    ...(view.example ? wrap(say(m.example({ example: view.example })), width, 'cyan') : []),
  ];
  const panel = [
    ...(facts.length > 0 || variant.countsTries ? facts : ['']),
    ...drawRows(view, width),
    ...(view.isGrid ? [] : drawWord(view, variant.hiddenAs ?? '_', width)),
    '',
    ...fill(drawCounts(view, variant, terminal), width, '   '),
    ...drawPlayers(view, variant, width, terminal),
    ...drawTried(view.keys, width, say),
    ...(view.state === 'playing' ? drawKeyMarks(view, width) : []),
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

/** `Ann, Ben` names the players, and `3` only counts them. */
export function namesOf(typed: string, say: Say): string[] {
  if (!/^\s*[1-9]\s*$/.test(typed)) return playerNames(typed);
  return Array.from({ length: Number(typed) }, (_, at) => say(m.player({ number: at + 1 })));
}

/** Lets a variant's own option for its players be a count too. */
export function withPlayersNamed({ options = [] }: Variant, given: Options, say: Say): Options {
  const named = options
    .filter((option) => option.type === 'text' && option.namesPlayers && given[option.name])
    .map(({ name }) => [name, namesOf(String(given[name]), say).join(',')]);
  return { ...given, ...Object.fromEntries(named) };
}

/** Those who share this round, each with their score, and a rival with their total so far. */
function drawPlayers(
  { players, state, match }: View,
  { scoring, players: kind }: Variant,
  width: number,
  { say, language }: Terminal,
): Line[] {
  const hasTotals = kind === 'rivals' && state === 'playing' && match.totals.rounds > 0;
  const cells = players.map(({ name, hasTurn, ...points }) => {
    const [score, total] = [points.score, points.total].map((n) =>
      formatScore(n, scoring, language),
    );
    const values = { label: name, score: score!, total: total! };
    const text = scoring ? say(hasTotals ? m.scoreWithTotal(values) : m.score(values)) : name;
    return hasTurn && state === 'playing' ? styled(['bold', 'cyan'], `► ${text}`) : text;
  });
  return fill(cells, width, '   ');
}

/** The faces of the action that was just played, with the one that it drew marked. */
export function drawFaces(
  { turns, actions, state }: View,
  variant: Variant,
  { out, say }: Terminal,
): Line[] {
  const { guess, chance } = turns.at(-1) ?? {};
  if (guess?.kind !== 'action' || state !== 'playing') return [];
  const faces = actions.find(({ id }) => id === guess.action)?.faces ?? [];
  const drawn = faces.findIndex(({ value }) => value === chance);
  const cells = faces.map(({ value }, at) => {
    const label = say(variantTexts(variant).actions[guess.action]!.faces[value]!);
    return at === drawn ? styled(['bold', 'yellow'], `[${label}]`) : styled('dim', label);
  });
  return fill(cells, out.width);
}

/** What can be played now, beside a guess. */
export function drawActions(
  { actions, enterAction }: View,
  variant: Variant,
  { out, say, language }: Terminal,
): Line[] {
  const texts = variantTexts(variant).actions;
  const offers = actions
    .filter(({ available }) => available)
    .map(({ id, cost }) => {
      const { label, enterPrompt } = texts[id]!;
      const offer = id === enterAction?.id ? enterPrompt! : m.action({ command: id, label });
      const price = cost && formatScore(cost, variant.scoring, language);
      return styled('dim', say(price ? m.withCost({ offer, cost: price }) : offer));
    });
  return fill(offers, out.width, '   ');
}

/** How the round ended, and how the match stands. */
export function drawEnding(
  { state, texts, match }: View,
  variant: Variant,
  { say, sayAll, language }: Terminal,
): Line[] {
  const [headline, ...rest] = texts.ending.map(say);
  const totalOf = (score: number) =>
    variant.scoring ? m.total({ score: formatScore(score, variant.scoring, language) }) : '';
  const { rounds, won, score } = match.totals;
  const rivals = variant.players === 'together' ? [] : match.players;
  const totals =
    rivals.length > 0
      ? rivals.map((rival) => [
          m.playerWon({ player: rival.name, won: rival.won }),
          totalOf(rival.score),
        ])
      : [[(variant.marksSpelling ? m.wordsSpelled : m.roundsWon)({ won, rounds }), totalOf(score)]];
  if (match.assisted) totals.at(-1)!.push(m.assisted);
  return [
    ...(headline ? [styled(['bold', state === 'won' ? 'blue' : 'red'], headline)] : []),
    ...rest,
    ...(texts.share ? ['', ...texts.share.flatMap((line) => say(line).split('\n')), ''] : []),
    ...totals.map((sentences) => styled('dim', sayAll(sentences))),
  ];
}
