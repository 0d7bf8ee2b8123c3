import type { Guess } from './move';
import type { Random } from './random';
import type { Chance, Facts, Json } from './round';
import type { RoundView } from './round-view';

/** An extra move. Unless it says otherwise, it is free and works once a round. */
export interface Action {
  /** In the terminal it is typed as `:id`. */
  id: string;
  label: string;
  /** Lets Enter alone ask for it, and is the sentence that says so. */
  enterPrompt?: string;
  repeats?: boolean;
  /** In points. A player who has too few is refused. */
  cost?: number;
  /** It draws one of these, each as likely as the next. A board shows them as a wheel. */
  faces?: readonly Face[];
  /** The letters to show. All of them count as tried. */
  letters?(answer: string, round: RoundView, random: Random): readonly string[];
  /** For this action, in place of the variant's `effect`. */
  effect?(move: Played, round: RoundView): Effect | undefined;
}

export interface Face {
  value: Chance;
  label: string;
}

/** A move as the common rules have judged it, and what a variant may use to add to it. */
export interface Played {
  guess: Guess;
  /** The slots that it filled. */
  filled: readonly number[];
  livesLost: number;
  /** The face that an action drew. */
  chance: Chance | null;
  answer: string;
  /** The answer, and the other forms of its entry. */
  forms: readonly string[];
  secret: Json;
  random: Random;
}

/** What a move changes beside its letters. It is recorded, so a replay never asks again. */
export interface Effect {
  /** Won, or lost if negative, by the player who moved. */
  points?: number;
  /** Gained, or lost if negative, on top of the life that a miss costs. */
  lives?: number;
  /** Set over the round's facts. */
  facts?: Facts;
  /** Replaces the private state. */
  secret?: Json;
  /** What the hook drew from `random`, to be shown. */
  chance?: Chance;
  /** By default the turn passes when a life is lost. */
  passTurn?: boolean;
  /** Starts the clock again, with this long to run. */
  seconds?: number;
  /** Moves the deadline. */
  extraSeconds?: number;
}
