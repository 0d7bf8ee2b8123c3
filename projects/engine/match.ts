import type { Deck } from './deck';
import type { PlayDirection } from './entry';
import type { Options } from './options';

/** What a teacher or a host decides for a whole match, over the variant's own choices. */
export interface Settings {
  lives?: number;
  /** The words' own language by default. */
  language?: string;
  strictAccents?: boolean;
  /** In a variant that marks spelling. */
  capitalsCount?: boolean;
  /** For a list with a `hintLanguage`: `forward` by default. */
  direction?: PlayDirection;
  hintOnRequest?: boolean;
  /** Ends the match when each word has been played. */
  eachWordOnce?: boolean;
  /** Players or teams, who take a round each, or turns within one if the variant says so. */
  players?: readonly string[];
  /** Multiplies time limits, and 0 turns them off. It applies at once. */
  timeScale?: number;
}

export interface RoundResult {
  id: string;
  variant: string;
  /** The local date on which the round began. */
  day: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  /** The entry's word as the list has it, whichever form or side was played. */
  answer: string;
  won: boolean;
  mistakes: number;
  lives: number;
  score: number;
  /** Whether the coach suggested a letter. */
  assisted: boolean;
  /** Where players took turns within the round: the score of each. */
  scores?: readonly number[];
  /** And, if it was won, the place of the one who solved it. */
  solver?: number;
}

export interface Totals {
  /** A round that players share counts for the one who began it. */
  rounds: number;
  won: number;
  score: number;
}

/** Many rounds, as plain data above the machine. */
export interface Match {
  options: Options;
  settings: Settings;
  deck: Deck;
  /** Whose round it is, or who began it, as a place among the players. */
  turn: number;
  /** Whether the coach has helped in the current round. */
  assisted: boolean;
  /** One for each player. */
  totals: readonly Totals[];
  /** Kept only with `eachWordOnce`, since any other match could grow without end. */
  finished: readonly RoundResult[];
  /** Set once the players have gone on past the last word. */
  over?: boolean;
  /** The players that the variant's options name. Those of `settings` come before them. */
  named?: readonly string[];
}

export type MatchEvent =
  | { type: 'configured'; options: Options; settings: Settings; named?: readonly string[] }
  | { type: 'dealt'; deck: Deck }
  | { type: 'assisted' }
  | { type: 'ended' }
  | { type: 'restarted' }
  | { type: 'finished'; result: RoundResult };

const NOTHING_YET: Totals = { rounds: 0, won: 0, score: 0 };

export const NEW_MATCH: Match = {
  options: {},
  settings: {},
  deck: [],
  turn: 0,
  assisted: false,
  totals: [NOTHING_YET],
  finished: [],
};

export function reduceMatch(match: Match, event: MatchEvent): Match {
  switch (event.type) {
    case 'configured': {
      const { options, settings, named = [] } = event;
      const next: Match = { ...match, options, settings, named };
      if (named.length === 0) delete next.named;
      const length = playersOf(next).length || 1;
      // The first team must not start with what was won before there were teams.
      const kept = hasPlayers(next) === hasPlayers(match) ? match.totals : [];
      const totals = Array.from({ length }, (_, player) => kept[player] ?? NOTHING_YET);
      return { ...next, totals, turn: match.turn % length };
    }
    case 'dealt':
      return { ...match, deck: event.deck, turn: nextTurn(match), assisted: false, over: false };
    case 'assisted':
      return { ...match, assisted: true };
    case 'ended':
      return match.over ? match : { ...match, over: true };
    case 'restarted':
      return reduceMatch(NEW_MATCH, { ...match, type: 'configured' });
    case 'finished': {
      const { result } = event;
      const shareOf = (player: number): Totals => ({
        rounds: Number(player === match.turn),
        won: Number(result.won && player === (result.solver ?? match.turn)),
        score: result.scores?.[player] ?? (player === match.turn ? result.score : 0),
      });
      return {
        ...match,
        totals: match.totals.map((totals, player) => sumOf([totals, shareOf(player)])),
        finished: match.settings.eachWordOnce ? [...match.finished, result] : match.finished,
      };
    }
  }
}

/** Who gets, or begins, the next round. */
export const nextTurn = ({ totals }: Match) => sumOf(totals).rounds % totals.length;

export function playersOf({ settings, named = [] }: Match): readonly string[] {
  return settings.players?.length ? settings.players : named;
}

const hasPlayers = (match: Match) => playersOf(match).length > 0;

export function sumOf(totals: readonly Totals[]): Totals {
  return totals.reduce(
    (sum, { rounds, won, score }) => ({
      rounds: sum.rounds + rounds,
      won: sum.won + won,
      score: sum.score + score,
    }),
    NOTHING_YET,
  );
}
