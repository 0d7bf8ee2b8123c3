import type { Options, Say, Variant, View } from 'guess-the-word/engine';
import { fill } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import { messages as m } from './messages';

/** `Ann, Ben` names the players, and `3` only counts them. */
export function namesOf(typed: string, say: Say): string[] {
  if (!/^\s*[1-9]\s*$/.test(typed)) {
    return typed.split(/[,،，、]/).flatMap((name) => name.trim() || []);
  }
  return Array.from({ length: Number(typed) }, (_, at) => say(m.player({ number: at + 1 })));
}

/** Lets a variant's own option for its players be a count too. */
export function withPlayersNamed({ options = [] }: Variant, given: Options, say: Say): Options {
  const named = options
    .filter((option) => option.type === 'text' && option.namesPlayers && given[option.name])
    .map(({ name }) => [name, namesOf(String(given[name]), say).join(',')]);
  return { ...given, ...Object.fromEntries(named) };
}

export const scoreOf = (score: number, { scoring }: Variant) => `${scoring?.prefix ?? ''}${score}`;

/** Those who share this round, each with their score. */
export function drawPlayers(
  { players, state }: View,
  variant: Variant,
  width: number,
  say: Say,
): Line[] {
  const cells = players.map(({ name, score, hasTurn }) => {
    const text = variant.scoring
      ? say(m.score({ label: name, score: scoreOf(score, variant) }))
      : name;
    return hasTurn && state === 'playing' ? styled(['bold', 'cyan'], `► ${text}`) : text;
  });
  return fill(cells, width, '   ');
}
