import { viewRound, type Round } from 'guess-the-word/engine';

/** What the round's last move drew and changed, by the names of its outcome. None of it is secret. */
export function changesOf(round: Round): string {
  const { chance, points, livesLost, livesGained, facts, passedTurn, clock } =
    round.turns.at(-1)!.outcome;
  const { players, player } = viewRound(round, 'playing');
  const changes = {
    chance,
    points,
    livesLost: livesLost || undefined,
    livesGained,
    facts,
    passedTurn: passedTurn && players[player]!.name,
    seconds: clock?.seconds,
  };
  return Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');
}
