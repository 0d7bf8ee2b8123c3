import type { ResultOutcome } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { readResultCodes, type ClassResult } from 'guess-the-word/records';
import type { ClassHomes } from '../home/class-homes';
import { resultMessages as m } from './messages';

export interface CodesReport {
  /** Whether there were codes, and none is still waiting to be read. */
  isDone: boolean;
  summary: Text[];
  /** `who` is a name or a quotation. */
  remarks: { who: string; what: Text }[];
}

interface Place {
  classId: string;
  assignmentId: string;
}

/** Adds each code in a pasted text. `isHere` tells which assignments the page shows. */
export async function addCodes(
  text: string,
  homes: Pick<ClassHomes, 'addResults'>,
  isHere: (place: Place) => boolean,
): Promise<CodesReport> {
  const codes = readResultCodes(text);
  if (codes.length === 0) return { isDone: false, summary: [m.noCode], remarks: [] };
  const results = codes.flatMap((code) => (code.ok ? [code.value] : []));
  const reply = await homes.addResults(results);
  if (!reply.ok) return { isDone: false, summary: [m.notSaved, reply.text], remarks: [] };

  const remarks: CodesReport['remarks'] = codes.flatMap((code) =>
    code.ok ? [] : { who: `${code.near}…`, what: code.text },
  );
  let [added, repeats] = [0, 0];
  for (const [at, outcome] of reply.outcomes.entries()) {
    const who = results[at]!.pupil;
    const what = remarkOn(results[at]!, outcome);
    if (what) remarks.push({ who, what });
    else if (outcome.type !== 'added') repeats++;
    else if (isHere(outcome)) added++;
    else remarks.push({ who, what: m.addedElsewhere({ name: outcome.assignmentName }) });
  }
  const summary = [m.added({ count: added }), ...(repeats ? [m.repeated({ count: repeats })] : [])];
  return { isDone: codes.every((code) => code.ok || code.code !== 'too-large'), summary, remarks };
}

/** Why a result is in no markbook, if it is not. */
export function remarkOn({ listName }: ClassResult, outcome: ResultOutcome): Text | null {
  if (outcome.type === 'taken') return m.handedInBy({ name: outcome.name });
  if (outcome.type === 'wrong-length') return m.wrongLength;
  return outcome.type === 'unknown' ? m.waitsForLink({ name: listName }) : null;
}
