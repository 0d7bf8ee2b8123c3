import type { MatchView, Text, Totals, Variant } from 'guess-the-word/engine';
import { messages as m } from './messages';

type Rules = Pick<Variant, 'scoring' | 'players'>;
type Team = MatchView['players'][number];

export interface FinalScore {
  headline: Text;
  /** From first to last. */
  teams: Team[];
  /** Words that were played after the last full turn. */
  uncounted: number;
}

/** Teams play for the variant's score where it keeps one, and otherwise for words. */
export function pointsOf({ won, score }: Totals, { scoring }: Rules): number {
  return scoring ? score : won;
}

export function finalScoreOf(match: MatchView, rules: Rules): FinalScore {
  const { players, totals } = match;
  if (players.length === 0 || rules.players === 'together') {
    return { headline: m.classGuessed({ ...totals }), teams: [], uncounted: 0 };
  }
  // Teams that take turns within a round have all played every word.
  const uncounted = rules.players ? 0 : totals.rounds % players.length;
  const counted = totals.rounds - uncounted;
  const teams = players
    .map((team, place) => {
      const extra = place < uncounted ? match.run!.finished[counted + place] : undefined;
      if (!extra) return rules.players ? { ...team, rounds: counted } : team;
      const { rounds, won, score } = team;
      return {
        ...team,
        rounds: rounds - 1,
        won: won - Number(extra.won),
        score: score - extra.score,
      };
    })
    .sort((one, other) => pointsOf(other, rules) - pointsOf(one, rules));
  if (counted === 0) return { headline: m.noWinner, teams: [], uncounted: 0 };

  const best = pointsOf(teams[0]!, rules);
  const names = teams.filter((team) => pointsOf(team, rules) === best).map(({ name }) => name);
  const headline = names.length === 1 ? m.winner({ team: names[0]! }) : m.tie({ teams: names });
  return { headline, teams, uncounted };
}

/** Whether the word on the board comes after the last full turn that the list has words for. */
export function isForFun({ players, run }: MatchView, isPlaying: boolean, rules: Rules): boolean {
  if (players.length === 0 || rules.players) return false;
  return run!.finished.length + Number(isPlaying) > run!.length - (run!.length % players.length);
}
