// What the engine offers by name. See `index.ts`.
export type { Action, Effect, Face, Played } from './action';
export type { Board, Mark, MarkedTile } from './board';
export { checkVariant, variantWarnings } from './check-variant';
export { dayNumber, dayOf, isDay, languageOfDayRound, roundIdOfDay } from './day';
export { boardOf, commonEnding } from './describe-round';
export { PLAY_DIRECTIONS, type Entry, type PlayDirection, type WordSet } from './entry';
export { Game, type GameInput, type SavedGame } from './game';
export type { Environment } from './judge';
export { loadKnownWords, loadWords, offeredLanguage } from './load-words';
export { eventsOf, gameMachine, type GameContext, type GameEvent } from './machine';
export type { Match, RoundResult, Settings, Totals } from './match';
export { guessOf, type Guess, type Move } from './move';
export {
  LONGEST_TEXT,
  parseOption,
  withDefaults,
  type Choice,
  type Option,
  type Options,
} from './options';
export { formatScore, playerNames } from './players';
export { playedWords } from './prepared-list';
export type { Refusal } from './refusal';
export { barredLetters } from './refuse';
export type { Chance, Facts, Json, Outcome, Round, State, Turn } from './round';
export { viewRound, type Key, type RoundView, type Slot, type TurnView } from './round-view';
export {
  characters,
  directionOf,
  formsOf,
  hasAmbiguousComma,
  hasLetter,
  hintWithout,
  isLanguage,
  isOnlyTheWord,
  isRightAnswer,
  isSameAnswer,
  isSameSpelling,
  isSpelledRight,
  isTooLarge,
  keyOf,
  keysFor,
  labelOf,
  LANGUAGES,
  languagesOf,
  markedPartOf,
  rightAnswersOf,
  slotsOf,
  withoutArticle,
  wordsOf,
  writingKeysFor,
  type Direction,
  type Language,
  type Marking,
  type Notation,
  type Spelling,
  type Tile,
} from './spelling';
export * from './text';
export type {
  Deal,
  DealContext,
  KnownWords,
  LoadContext,
  LoadedWords,
  Scoring,
  Variant,
} from './variant';
export { VariantError } from './variant-error';
export { namesAnswer, type ActionView, type MatchView, type View } from './view';
