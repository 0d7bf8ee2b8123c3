import {
  Game,
  inEnglish,
  loadWords,
  seededRandom,
  withDefaults,
  type Face,
  type Move,
  type Option,
  type Options,
  type SavedGame,
  type Settings,
  type Variant,
  type View,
  type WordSet,
} from 'guess-the-word/engine';

/** Chooses a move from what a person would know. */
export type Player = (view: View, words: WordSet) => Move;

export interface ConformanceSettings {
  /** How many rounds to deal for each set of options: 10 by default. */
  rounds?: number;
  /** The sets of options to try. By default, the defaults and then each other value in turn. */
  options?: readonly Options[];
  /** Shows that a round can be won, where that takes better play than the checks' own. */
  player?: Player;
  /** Hears of each field that the game does not know. By default it is `console.warn`. */
  warn?: (warning: string) => void;
}

/** One round to examine, just as it was dealt. */
export interface Trial {
  variant: Variant;
  options: Options;
  settings: Settings;
  words: WordSet;
  seed: number;
  /** Its place among the rounds of that seed, from 1. */
  number: number;
  saved: SavedGame;
  player?: Player;
  /** Another number gives its moves other draws. */
  luck?: number;
  /** What its action draws the first time. */
  face?: Face;
}

const PLAYERS = ['Ada', 'Ben'];
const SAMPLE_DAY = '2027-01-31';

/** The nth round of a game is dealt on the nth day, so that a variant with one a day has many. */
export function dateOf(number: number): Date {
  const date = new Date(`${SAMPLE_DAY}T12:00`);
  date.setDate(date.getDate() + number - 1);
  return date;
}

/** Deals round after round. A round that the variant declines to deal is passed over. */
export function* deals(
  setup: Pick<Trial, 'variant' | 'options' | 'settings' | 'words' | 'seed'>,
  rounds: number,
): Generator<Trial> {
  let number = 1;
  const { variant, options, settings, words, seed } = setup;
  const now = () => dateOf(number);
  const game = new Game({ variant, options, settings, words, random: seededRandom(seed), now });
  for (; number <= rounds; number++) {
    if (throwIfFailed(game.start()).refusal) continue;
    yield { ...setup, number, saved: game.saved };
    throwIfFailed(game.play({ kind: 'reveal' }));
  }
}

export async function* trialsOf(
  variant: Variant,
  { rounds = 10, options: sets = optionSets(variant), player }: ConformanceSettings,
): AsyncGenerator<Trial> {
  let hasDealt = false;
  const setups = sets.map((given) => ({ given, settings: {} }));
  if (variant.players) setups.push({ given: sets[0] ?? {}, settings: { players: PLAYERS } });
  for (const [seed, { given, settings }] of setups.entries()) {
    const options = withDefaults(variant.options, given);
    const words = await loadWords(variant, options);
    for (const trial of deals({ variant, options, settings, words, seed }, rounds)) {
      hasDealt = true;
      yield { ...trial, player };
    }
  }
  if (!hasDealt) throw new Error('No round was dealt, so there was nothing to check.');
}

/** The engine names a failed hook to the player, and plays on. Here it fails the check. */
export function throwIfFailed(view: View): View {
  if (view.fault || view.refusal?.code === 'variant-failed')
    throw new Error(inEnglish(view.texts.message));
  return view;
}

export function failure({ saved, options }: Trial, problem: string): Error {
  const given = Object.keys(options).length > 0 ? ` and options ${JSON.stringify(options)}` : '';
  return new Error(`With the word “${saved.round!.word}”${given}: ${problem}`);
}

function optionSets({ options = [] }: Variant): Options[] {
  const changes = options.flatMap((option) =>
    otherValues(option).map((value) => ({ [option.name]: value })),
  );
  return [{}, ...changes];
}

function otherValues(option: Option): Options[string][] {
  switch (option.type) {
    case 'choice':
      return option.choices.map(({ value }) => value).filter((value) => value !== option.default);
    case 'number':
      return [option.min, option.max].filter((value) => value !== option.default);
    case 'flag':
      return [true];
    case 'date':
      return [SAMPLE_DAY];
    case 'text':
      return [option.namesPlayers ? PLAYERS.join(', ') : 'Ada'];
  }
}
