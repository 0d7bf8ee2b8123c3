import type { Action, Effect, Played } from './action';
import type { Board } from './board';
import type { Entry } from './entry';
import type { RoundResult } from './match';
import type { Guess } from './move';
import type { Option, Options } from './options';
import type { Random } from './random';
import type { Facts, Json } from './round';
import type { RoundView } from './round-view';
import type { Spelling } from './spelling';
import type { Catalogue, HookSay, Text } from './text';

/**
 * A way to play. Both front ends render all of it with no code of their own for the variant.
 * A hook's string is shown as it is, and its message in the player's language.
 */
export interface Variant {
  /** Small letters, digits and hyphens. It names the route, the command and the saved data. */
  id: string;
  name: string;
  /** One sentence for the picker. */
  summary: string;
  /** The rules, in a few short sentences. */
  instructions: readonly string[];
  /** What stands for a hidden letter: `_` by default. */
  hiddenAs?: string;
  /** What the answer is called: `word` by default. */
  answerName?: string;
  /**
   * Whether the whole answer may be guessed. `menu` offers the two kinds of guess as A and B. With
   * `only`, any text is a whole answer, and the keys write into it.
   */
  wholeAnswers?: boolean | 'menu' | 'only';
  /** Refuses a try that is no word, and never a right one. `true` asks the built-in word lists. */
  onlyWords?: boolean | KnownWords;
  /** Makes accents count, whatever the setting. */
  strictAccents?: boolean;
  /** Marks a whole answer by `isSpelledRight`, so that apostrophes, hyphens and spaces count. */
  marksSpelling?: boolean;
  /** Set where the lives are tries: an answer is checked, and no gallows is drawn. */
  countsTries?: boolean;
  /** Set where hearing the hidden word is a clue, and not the answer. */
  speaksWord?: boolean;
  /** Set where several players take turns within a round, and not a round each. */
  players?: 'rivals' | 'together';
  /** More players than this are refused. */
  mostPlayers?: number;
  /** Set where `deal` chooses the answer itself, so a list is not played each word once. */
  ignoresDeck?: boolean;
  /** Set where `deal` reads `history`, which is otherwise not loaded. */
  usesHistory?: boolean;
  /** The languages that `load` has words in, where there is more than one. */
  languages?: readonly string[];
  options?: readonly Option[];
  actions?: readonly Action[];
  scoring?: Scoring;
  /** By language. A catalogue's ids leave out the variant's own: `name`, `action.spin`. */
  translations?: Readonly<Record<string, Catalogue>>;

  /** Supplies the words. It is not called when players bring their own. */
  load(options: Options, context: LoadContext): LoadedWords | Promise<LoadedWords>;
  /** Whether an entry can be played. The player is told how many were left out. */
  suits?(entry: Entry, list: { entries: readonly Entry[]; options: Options }): boolean;
  /** Sets up a round. It must be pure: the same context gives the same deal. */
  deal(context: DealContext, say: HookSay): Deal | { refusal: Text };
  /** A reason to refuse a guess that the common rules allow. A letter arrives as its key. */
  refuse?(guess: Guess, round: RoundView, say: HookSay): Text | undefined;
  /** Chooses the answer that a guess is judged by. It must fit all that the player was told. */
  respond?(guess: Guess, secret: Json, round: RoundView): { answer: string; secret: Json };
  /** What else a move changes. `round` is as it stood before the move. */
  effect?(move: Played, round: RoundView): Effect | undefined;
  /** Rows of marked tiles, and marks for the keys. */
  board?(round: RoundView): Board;
  /** With `speaksWord`: whether the word must be shown and then covered where nothing can speak. */
  showsWord?(round: RoundView): boolean;
  /** What the last move did, in place of the common sentence. */
  describe?(round: RoundView, say: HookSay): Text | undefined;
  /** Lines that stand beside the word during the whole round. */
  status?(round: RoundView, say: HookSay): readonly Text[];
  /** Lines that announce the end of the round. The first is the headline. */
  ending?(round: RoundView, say: HookSay): readonly Text[];
  /** A text, or its lines, to share once the round is over. */
  share?(round: RoundView, say: HookSay): Text | readonly Text[];
}

export interface LoadContext {
  /** One of the variant's `languages`, if the player wants it. */
  language?: string;
  /** A built-in pack such as `animals`, or `dictionary`, in that language. */
  pack(name: string): Promise<LoadedWords>;
}

/** A list that tells words from other tries. It may be large, so it loads after the round is dealt. */
export interface KnownWords {
  load(language: string): Promise<void>;
  /** True also where it cannot tell. */
  has(text: string, language: string): boolean;
}

export interface LoadedWords {
  words: readonly (
    string | { word: string; hint?: string | null; picture?: string; example?: string }
  )[];
  /** English by default. */
  language?: string;
}

export interface DealContext {
  /** The next word of the cycle, in the form and on the side that go on the board. */
  entry: Entry;
  /** That form, and the entry's others. */
  forms: readonly string[];
  entries: readonly Entry[];
  /** The language of the entries. */
  language: string;
  /** Whether the entries are a player's own, and not from `load`. */
  ownWords: boolean;
  /** Their names. Empty in a game for one. */
  players: readonly string[];
  spelling: Spelling;
  options: Options;
  random: Random;
  /** The local date, as `2027-01-31`. */
  today: string;
  /** With `usesHistory`, this variant's finished rounds: at least those of the last 30 days. */
  history: readonly RoundResult[];
}

export interface Deal {
  /** With `respond`, any word that could be the answer. */
  word: string;
  hint?: string | null;
  picture?: string;
  example?: string;
  lives: number;
  /** A time limit. The round is lost when it runs out. */
  seconds?: number;
  /** What the player may know about this round, such as its prize. */
  facts?: Facts;
  /** The private state that `respond` and `effect` start from. */
  secret?: Json;
  /** Makes this the day's one round: however often it is dealt, it counts once. */
  oncePerDay?: boolean;
}

export interface Scoring {
  label: string;
  /** Written before the number, such as `$`. */
  prefix?: string;
  /** The score is the points from effects, plus what this gives. `player` is a place in `players`. */
  score?(round: RoundView, player: number): number;
  /** Makes a score 0 unless the round is won, and among rivals for all but the one who solved it. */
  winnerKeeps?: boolean;
}
