import { formatScore, playerNames } from 'guess-the-word/engine';
import type { Options, Say, Variant, View } from 'guess-the-word/engine';
import { fill } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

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
export function drawPlayers(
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
