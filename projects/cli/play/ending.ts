import { formatScore, type Variant, type View } from 'guess-the-word/engine';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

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
