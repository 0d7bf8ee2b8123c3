import type { Option, Options } from './options';
import type { Round } from './round';
import type { Scoring } from './variant';

/** The names in `Ann, Ben` or `Ann; Ben`. */
export function playerNames(typed: string): string[] {
  return typed.split(/[,;،؛，；、]/).flatMap((name) => name.trim() || []);
}

/** The names in a variant's `namesPlayers` options. */
export function namesIn(options: readonly Option[] = [], values: Options): string[] {
  return options
    .filter((option) => option.type === 'text' && option.namesPlayers)
    .flatMap(({ name }) => playerNames(String(values[name])));
}

/** Who made each move, who is to move now, and the points of each. Alone, the player is 0. */
export function tallyTurns({ seats, turns }: Round) {
  const points = (seats?.names ?? ['']).map(() => 0);
  let player = seats?.first ?? 0;
  const movers = turns.map(({ outcome }) => {
    const mover = player;
    points[mover]! += outcome.points ?? 0;
    if (seats?.together) coverDebt(points, mover);
    if (outcome.passedTurn) player = (player + 1) % points.length;
    return mover;
  });
  const spendable = seats?.together ? points.reduce((sum, own) => sum + own) : points[player]!;
  return { movers, player, points, spendable };
}

/** What a player spends beyond their own points comes from the rest of the team. */
function coverDebt(points: number[], debtor: number): void {
  points.forEach((own, lender) => {
    const lent = Math.max(Math.min(own, -points[debtor]!), 0);
    points[lender]! -= lent;
    points[debtor]! += lent;
  });
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** A score as every screen shows it, and as `{score, number}` does in a message: `$1,800`. */
export function formatScore(score: number, scoring: Scoring | undefined, language: string): string {
  if (!numberFormats.has(language)) numberFormats.set(language, new Intl.NumberFormat(language));
  return `${scoring?.prefix ?? ''}${numberFormats.get(language)!.format(score)}`;
}
