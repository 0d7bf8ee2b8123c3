import type { Text } from 'guess-the-word/engine';
import {
  assignmentIdOf,
  editionsOf,
  readResultCodes,
  type Assignment,
  type ClassResult,
} from 'guess-the-word/records';
import { messages as m } from './messages';

export interface SortedCodes {
  /** New results, whatever their assignment. */
  toKeep: ClassResult[];
  /** Whether there were codes, and none is still waiting to be read. */
  isDone: boolean;
  summary: Text[];
  /** `who` is a name or a quotation. */
  remarks: { who: string; what: Text }[];
}

export interface Known {
  assignments: readonly Assignment[];
  results: readonly ClassResult[];
}

/** Says what each code in a pasted text is. `isHere` tells which assignments the page shows. */
export function sortCodes(
  text: string,
  known: Known,
  isHere: (assignment: Assignment) => boolean = () => true,
): SortedCodes {
  const placeOf = (result: ClassResult) => `${assignmentIdOf(result)}/${result.id}`;
  const runs = new Map(known.results.map((result) => [placeOf(result), result]));
  const toKeep: ClassResult[] = [];
  const remarks: SortedCodes['remarks'] = [];
  let [added, repeats] = [0, 0];

  const codes = readResultCodes(text);
  for (const code of codes) {
    if (!code.ok) {
      remarks.push({ who: `${code.near}…`, what: code.text });
      continue;
    }
    const result = code.value;
    const remark = (what: Text) => remarks.push({ who: result.pupil, what });
    const first = runs.get(placeOf(result));
    const { assignment, words } = homeOf(result, known.assignments);
    if (first) {
      // A child may have corrected their name since.
      const isSame = result.player ? first.player === result.player : first.pupil === result.pupil;
      if (isSame) repeats++;
      else remark(m.handedInBy({ name: first.pupil }));
    } else if (words && words.length !== result.marks.length) {
      remark(m.wrongLength);
    } else {
      runs.set(placeOf(result), result);
      toKeep.push(result);
      if (!assignment || !words) remark(m.waiting({ name: result.listName }));
      else if (isHere(assignment)) added++;
      else remark(m.addedElsewhere({ name: assignment.name }));
    }
  }

  const summary = [codes.length === 0 ? m.noCode : m.added({ count: added })];
  if (repeats > 0) summary.push(m.repeated({ count: repeats }));
  const isDone = codes.length > 0 && codes.every((code) => code.ok || code.code !== 'too-large');
  return { toKeep, remarks, isDone, summary };
}

/** A code holds no words, so it waits while this device lacks those that it was played with. */
export function homeOf(result: ClassResult, assignments: readonly Assignment[]) {
  const assignment = assignments.find(({ id }) => id === assignmentIdOf(result));
  return { assignment, words: assignment && editionsOf(assignment).get(result.listId) };
}
