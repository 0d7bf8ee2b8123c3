// The coach's part of the library.
export type { Advice } from './advise';
export { Coach } from './coach';
export type { Hunch } from './suggest';
export { messages as coachMessages } from './messages';
export type { Openings } from './solve';
export { positionOfMask, positionOfRound, type Position } from './position';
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
} from './stump';
export { verdictOf, type GuessVerdict } from './verdict';
