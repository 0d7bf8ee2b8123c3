import type { RoundResult } from './match';
import type { Variant } from './variant';
import type { View } from './view';

export function resultOf(view: View, variant: Variant, finishedAt: Date): RoundResult {
  const { id, day, mistakes, lives, score, players } = view;
  const won = view.state === 'won';
  return {
    id,
    variant: variant.id,
    day,
    finishedAt: finishedAt.getTime(),
    answer: view.answer!,
    won,
    mistakes,
    lives,
    score,
    assisted: view.match.assisted,
    ...(players.length > 0 && { scores: players.map((player) => player.score) }),
    ...(players.length > 0 && won && { solver: view.player }),
  };
}
