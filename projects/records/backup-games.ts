import type { Round, Totals } from 'guess-the-word/engine';
import { canonical, later, type Importing } from './backup-merge';
import type { Save } from './save';

/** One side's round and options. For one player, with the totals of both sides. */
export function mergeSaves(ours: Save, theirs: Save, importing: Importing): Save {
  const kept = furtherOf(ours, theirs, importing);
  if (!isOpenEnded(ours) || !isOpenEnded(theirs)) return kept;
  const match = { ...kept.game.match, totals: [totalsOf(ours, theirs, importing)] };
  return { ...kept, game: { ...kept.game, match } };
}

export function losesPlay(side: Save, merged: Save): boolean {
  const [{ round, match }, kept] = [side.game, merged.game];
  const results = new Set(kept.match.finished.map(({ id }) => id));
  return (
    (!!round?.turns.length && !goesOnFrom(round, kept.round)) ||
    match.finished.some(({ id }) => !results.has(id)) ||
    match.totals.some(({ score }, player) => score > (kept.match.totals[player]?.score ?? 0))
  );
}

/** A match that was only set up must not push out one with a score. */
export function mergeMatches<Match extends { savedAt: number; score: object }>(
  ours: Match,
  theirs: Match,
): Match {
  const hasScore = ({ score }: Match) => Object.values(score).some((wins) => wins > 0);
  return greater(ours, theirs, hasScore) ?? later(ours, theirs);
}

function furtherOf(ours: Save, theirs: Save, { results }: Importing): Save {
  const [here, there] = [ours.game.round, theirs.game.round];
  // Such as the day's round, begun on both devices. One that is finished must not open again.
  if (here && here.id === there?.id && canonical(here.turns) !== canonical(there.turns)) {
    const endedThere = results.some(({ result, isNew }) => isNew && result.id === here.id);
    return endedThere || goesOnFrom(here, there) ? theirs : ours;
  }
  return (
    greater(ours, theirs, ({ game }) => game.match.finished.length) ??
    // Opening a game on a new device saves it, and that must not push out one that was played.
    greater(ours, theirs, wasPlayed) ??
    later(ours, theirs)
  );
}

/**
 * Adding the two would count twice what both have from an earlier import. So ours grows only by
 * those of their rounds whose results are new here.
 */
function totalsOf(ours: Save, theirs: Save, { name, results }: Importing): Totals {
  const [here, there] = [ours.game.match.totals[0]!, theirs.game.match.totals[0]!];
  if (there.rounds === 0) return here;
  if (here.rounds === 0) return there;
  const grown = results
    .filter(({ result }) => result.variant === name)
    .sort((one, other) => one.result.finishedAt - other.result.finishedAt)
    .slice(-there.rounds)
    .filter(({ isNew }) => isNew)
    .reduce(
      ({ rounds, won, score }, { result }) => ({
        rounds: rounds + 1,
        won: won + Number(result.won),
        score: score + result.score,
      }),
      here,
    );
  return there.rounds > grown.rounds ? there : grown;
}

function goesOnFrom({ id, turns }: Round, other: Round | null): boolean {
  return other?.id === id && canonical(other.turns.slice(0, turns.length)) === canonical(turns);
}

function isOpenEnded({ game: { match } }: Save): boolean {
  return match.totals.length === 1 && !match.settings.eachWordOnce;
}

function wasPlayed({ game: { round, match } }: Save): boolean {
  return Boolean(round?.turns.length) || match.totals.some(({ rounds }) => rounds > 0);
}

function greater<Value>(one: Value, other: Value, measure: (value: Value) => number | boolean) {
  if (measure(one) === measure(other)) return undefined;
  return measure(one) > measure(other) ? one : other;
}
