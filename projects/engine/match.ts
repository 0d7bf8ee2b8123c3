import type { Deck } from './deck';
import type { Options } from './options';

/** What a teacher or a host decides for a whole match, over the variant's own choices. */
export interface Settings {
  lives?: number;
  /** The words' own language by default. */
  language?: string;
  strictAccents?: boolean;
  hintOnRequest?: boolean;
  /** Ends the match when each word has been played. */
  eachWordOnce?: boolean;
  /** Players or teams, who take a round each in turn. */
  players?: readonly string[];
}

export interface RoundResult {
  id: string;
  variant: string;
  /** The local date on which the round began. */
  day: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  answer: string;
  won: boolean;
  mistakes: number;
  lives: number;
  score: number;
  /** Whether the coach suggested a letter. */
  assisted: boolean;
}

export interface Totals {
  rounds: number;
  won: number;
  score: number;
}

/** Many rounds, as plain data above the machine. */
export interface Match {
  options: Options;
  settings: Settings;
  deck: Deck;
  /** Whose round it is, as a place in `settings.players`. */
  turn: number;
  /** Whether the coach has helped in the current round. */
  assisted: boolean;
  /** One for each player. */
  totals: readonly Totals[];
  /** Kept only with `eachWordOnce`, since any other match could grow without end. */
  finished: readonly RoundResult[];
  /** Set once the players have gone on past the last word. */
  over?: boolean;
}

export type MatchEvent =
  | { type: 'configured'; options: Options; settings: Settings }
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
      const { options, settings } = event;
      const length = settings.players?.length || 1;
      // The first team must not start with what was won before there were teams.
      const kept = hasPlayers(settings) === hasPlayers(match.settings) ? match.totals : [];
      const totals = Array.from({ length }, (_, player) => kept[player] ?? NOTHING_YET);
      return { ...match, options, settings, totals, turn: match.turn % length };
    }
    case 'dealt': {
      const turn = sumOf(match.totals).rounds % match.totals.length;
      return { ...match, deck: event.deck, turn, assisted: false, over: false };
    }
    case 'assisted':
      return { ...match, assisted: true };
    case 'ended':
      return match.over ? match : { ...match, over: true };
    case 'restarted':
      return reduceMatch(NEW_MATCH, { ...match, type: 'configured' });
    case 'finished': {
      const { result } = event;
      const round = { rounds: 1, won: Number(result.won), score: result.score };
      return {
        ...match,
        totals: match.totals.with(match.turn, sumOf([match.totals[match.turn]!, round])),
        finished: match.settings.eachWordOnce ? [...match.finished, result] : match.finished,
      };
    }
  }
}

const hasPlayers = ({ players = [] }: Settings) => players.length > 0;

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
