// The rules that every game shares: the machine, rounds, matches, letters, variants and the view.
export type { Action, Effect, Face, Played } from './action';
export type { ActionView } from './action-view';
export { checkVariant, variantWarnings } from './check-variant';
export { dayNumber, dayOf, isDay, languageOfDayRound, roundIdOfDay } from './day';
export { draw, type Deck } from './deck';
export { commonEnding } from './describe-round';
export { PLAY_DIRECTIONS, type Entry, type PlayDirection, type WordSet } from './entry';
export {
  Game,
  type GameInput,
  type GameListener,
  type SavedGame,
  type SaveListener,
  type Setup,
} from './game';
export type { Environment } from './judge';
export { loadWords, offeredLanguage } from './load-words';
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
export { seededRandom, type Random } from './random';
export type { Refusal } from './refusal';
export { barredLetters } from './refuse';
export type { Chance, Clock, Facts, Json, Outcome, Round, Seats, State, Turn } from './round';
export { viewRound, type Key, type RoundView, type Slot, type TurnView } from './round-view';
export * from './spelling/public';
export * from './text';
export type { Deal, DealContext, LoadedWords, Scoring, Variant } from './variant';
export { VariantError } from './variant-error';
export { namesAnswer, type MatchView, type View, type ViewTexts } from './view';
