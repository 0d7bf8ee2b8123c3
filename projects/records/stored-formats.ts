import { assignmentFormat } from './classes/assignment';
import { goFormat } from './classes/go';
import { pupilFormat, pupilRunFormat } from './classes/pupil';
import { rosterAssignmentFormat, rosterClassFormat } from './classes/roster-records';
import { schoolClassFormat } from './classes/school-class';
import { duelFormat } from './duel';
import { canonical, isRecord, type StoredFormat } from './format';
import { mediaFormat } from './media';
import { learnLogFormat, learnStepFormat } from './learning/log';
import { learnPlanFormat } from './learning/plan';
import { classResultFormat } from './links/class-result';
import { sharedListFormat } from './links/shared-list';
import { listFormat } from './list';
import { keptSeatFormat, hostedGameFormat } from './live';
import { preferencesFormat } from './preferences';
import { resultFormat } from './result';
import { reviewFormat } from './review';
import { saveFormat } from './save';
import { stumpFormat } from './stump';
import { trashFormat } from './trash';

/** Every kind of record that a device stores, in the order in which an import merges them. */
export const STORED_FORMATS: readonly StoredFormat[] = [
  // Results come first: the rules of saves and reviews ask which of them count.
  resultFormat,
  saveFormat,
  reviewFormat,
  duelFormat,
  stumpFormat,
  listFormat,
  preferencesFormat,
  schoolClassFormat,
  assignmentFormat,
  goFormat,
  rosterClassFormat,
  rosterAssignmentFormat,
  sharedListFormat,
  classResultFormat,
  pupilFormat,
  pupilRunFormat,
  learnLogFormat,
  learnStepFormat,
  learnPlanFormat,
  mediaFormat,
  keptSeatFormat,
  hostedGameFormat,
  trashFormat,
];

/** Fields that only serve a merge. */
const BOOKKEEPING = ['savedAt', 'removed'];

/** Whether a merge left out something of one side. */
export function isLostInMerge<Value>(
  format: StoredFormat<Value>,
  side: Value,
  merged: Value,
): boolean {
  return format.loses?.(side, merged) ?? !isWithin(side, merged);
}

/** Whether `whole` says all that `part` does. What was never set says nothing. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (part === null || part === undefined || part === false) return true;
  if (isRecord(part) && isRecord(whole)) {
    return Object.keys(part).every(
      (key) => BOOKKEEPING.includes(key) || isWithin(part[key], whole[key]),
    );
  }
  // Numbers mean something by their places, as in a score. Other items are members of a set.
  if (Array.isArray(part) && Array.isArray(whole) && typeof part[0] !== 'number') {
    const members = new Set(whole.map(canonical));
    return part.every((item) => members.has(canonical(item)));
  }
  return canonical(part) === canonical(whole);
}
