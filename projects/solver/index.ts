export { Adversary } from './adversary';
export type { Advice } from './advise';
export { shapeOf } from './alphabet';
export { Coach, type AdviceOptions, type CoachOptions } from './coach';
export type { Hunch } from './guess';
export { messages as coachMessages } from './messages';
export type { Openings } from './openings';
export { positionOfMask, positionOfRound, type Position } from './position';
export type { RateOptions } from './rate';
export type { CoachRefusal } from './refusal';
export type { ReviewedGuess } from './review';
export type { Rating, WordRating } from './scorecard';
export {
  answerStump,
  contradictionsOf,
  LONGEST_STUMP,
  newStump,
  positionOfStump,
  stumpState,
  undoStump,
  type Stump,
  type StumpState,
} from './stump';
export { verdictOf, type GuessVerdict } from './verdict';
