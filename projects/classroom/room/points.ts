import { classroomMessages } from '../messages';

/** All the speed there is counts for less than one mistake. */
const POINTS = { solved: 1000, mistake: 60, speed: 50 };
const FEWEST = 100;

export const pointsFormula = classroomMessages.formula(POINTS);

/** For a solved word. A missed one earns nothing. */
export function pointsFor(mistakes: number, milliseconds: number): number {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const forCare = Math.max(FEWEST, POINTS.solved - POINTS.mistake * mistakes);
  return forCare + Math.max(0, POINTS.speed - seconds);
}
