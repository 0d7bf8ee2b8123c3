import { inject } from '@angular/core';
import type { GoKey } from 'guess-the-word/classroom';
import { Removals } from '../removed';
import { resultMessages } from './messages';

export const keyOfGo = ({ classId, assignmentId, id }: GoKey): GoKey => ({
  classId,
  assignmentId,
  id,
});

/** Removes results as one step, which Undo takes back. `name` is their pupil's or assignment's. */
export function injectRemoveGoes() {
  const removals = inject(Removals);
  return (goes: readonly GoKey[], name: string) =>
    removals.remove(
      goes.map((go) => ({ kind: 'go' as const, ...keyOfGo(go) })),
      resultMessages.resultsOf({ count: goes.length, name }),
    );
}
