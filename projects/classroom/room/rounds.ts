// Where the classroom meets the engine. Each pupil's round is played by a `Game`, as in solo play.
import {
  Game,
  VariantError,
  type Entry,
  type Match,
  type Move,
  type Random,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import type { ClassSettings } from 'guess-the-word/records';
import { refuse } from '../classes/tables';
import type { ProjectorView } from '../views';
import type { Board, WordSource } from './state';

type Rules = Pick<WordSource, 'variant' | 'settings'>;

interface Moment {
  random: Random;
  now: number;
}

/** A variant that chooses its own answers cannot play a teacher's list. */
export const playsWithClass = (variant: Variant) => !variant.ignoresDeck;

function matchOf({ variant, settings: given }: Rules, deck: readonly string[]): Match {
  const { lives, strictAccents, capitalsCount, direction, hintOnRequest, language } = given;
  const options = { ...given.options };
  // Each pupil plays alone.
  for (const option of variant.options ?? []) {
    if (option.type === 'text' && option.namesPlayers) options[option.name] = '';
  }
  const marking = { strictAccents, capitalsCount, language };
  const settings = { ...marking, lives: lives ?? undefined, direction, hintOnRequest };
  return { options, settings, deck, turn: 0, assisted: false, totals: [], finished: [] };
}

function wordSetOf(settings: ClassSettings, entries: readonly Entry[]) {
  const { language, hintLanguage, commaSeparates } = settings;
  return { entries, language, hintLanguage, commaSeparates, own: true };
}

function dealer(source: Omit<WordSource, 'playable'>, deck: readonly string[], moment: Moment) {
  const match = matchOf(source, deck);
  try {
    return new Game({
      variant: source.variant,
      random: moment.random,
      now: () => new Date(moment.now),
      words: wordSetOf(source.settings, source.entries),
      settings: { ...match.settings, eachWordOnce: true },
      saved: { match, round: null },
    });
  } catch (error) {
    if (error instanceof VariantError) refuse('cannot-deal', { reason: error.text });
    throw error;
  }
}

export function createWordSource(given: Omit<WordSource, 'playable'>, random: Random): WordSource {
  const { playable } = dealer(given, [], { random, now: 0 });
  return { ...given, playable: new Set(playable.map(({ word }) => word)) };
}

/** Deals one of the words that are not in `deck`, or throws `Refused`. */
export function deal(source: WordSource, deck: readonly string[], moment: Moment): Board {
  const game = dealer(source, deck, moment);
  const { refusal, state, deadline } = game.start();
  if (refusal) refuse('cannot-deal', { reason: refusal.text });
  const [word, round] = [game.saved.match.deck.at(-1)!, game.saved.round!];
  return { word, round, state, since: moment.now, deadline, mistakes: 0, finish: null };
}

/** Deals this word and no other. */
export function dealWord(source: WordSource, word: string, moment: Moment): Board {
  const others = [...source.playable].filter((other) => other !== word);
  return deal(source, others, moment);
}

interface Running {
  game: Game;
  moment: Moment;
}

/** Only saves replaying a round for each move. A game is found by its last turn. */
const running = new WeakMap<object, Running>();
const tipOf = (round: Round) => round.turns.at(-1) ?? round;

const isSame = (one: Round, other: Round) =>
  tipOf(one) === tipOf(other) &&
  one.revealed === other.revealed &&
  one.hintAsked === other.hintAsked &&
  one.timedOut === other.timedOut;

function resume(rules: Rules, round: Round, moment: Moment): Running {
  const resumed = { moment } as Running;
  resumed.game = new Game({
    variant: rules.variant,
    random: {
      below: (count) => resumed.moment.random.below(count),
      pick: (items) => resumed.moment.random.pick(items),
    },
    now: () => new Date(resumed.moment.now),
    // A dealt round has its own word and keys.
    words: wordSetOf(rules.settings, []),
    saved: { match: matchOf(rules, []), round },
  });
  return resumed;
}

function runningAt(round: Round): Running | undefined {
  const known = running.get(tipOf(round));
  return known && isSame(known.game.saved.round!, round) ? known : undefined;
}

const views = new WeakMap<Round, View>();

/** The engine's view, which may hold more than a pupil in a class may see. */
export function viewOfRound(rules: Rules, round: Round, moment: Moment): View {
  // When a word closes, all of the room are sent theirs at once.
  const latest = runningAt(round)?.game.view;
  if (latest && !latest.refusal) return latest;
  if (!views.has(round)) views.set(round, resume(rules, round, moment).game.view);
  return views.get(round)!;
}

type Progress = ProjectorView['guessing'][number];

/** The wall asks for each pupil's twice a second, so it is worked out with the move. */
const progresses = new WeakMap<Round, Progress>();

/** The share of the word that is found, or that the latest row has right. */
function progressIn({ slots, rows }: View): Progress {
  const marks = (rows.at(-1) ?? []).map(({ mark }) => mark);
  const count = (status: string) => slots.filter((slot) => slot.status === status).length;
  const found = Math.max(count('found'), marks.filter((mark) => mark === 'right').length);
  return { share: Math.min(1, found / (count('found') + count('hidden'))), marks };
}

/** Of a round that is being played. */
export function progressOfRound(rules: Rules, round: Round, moment: Moment): Progress {
  if (!progresses.has(round)) progresses.set(round, progressIn(viewOfRound(rules, round, moment)));
  return progresses.get(round)!;
}

export function playRound(rules: Rules, round: Round, move: Move, moment: Moment) {
  const resumed = runningAt(round) ?? resume(rules, round, moment);
  resumed.moment = moment;
  const view = resumed.game.play(move);
  const after = resumed.game.saved.round!;
  if (after.turns.length > 0) running.set(tipOf(after), resumed);
  running.delete(after.turns.length > round.turns.length ? tipOf(round) : round);
  progresses.set(after, progressIn(view));
  return { view, round: after };
}

/** The first three wrong whole answers. */
export function wrongAnswersIn({ turns }: Round): string[] {
  return turns
    .flatMap(({ guess, outcome }) =>
      guess.kind === 'answer' && outcome.filled.length === 0
        ? [[...guess.text].slice(0, 60).join('')]
        : [],
    )
    .slice(0, 3);
}
