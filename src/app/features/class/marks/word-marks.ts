import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import {
  type ClassAnswer,
  type GoFilter,
  type GoSummary,
  type PlayedWords,
} from 'guess-the-word/classroom';
import type { Assignment, WordMark } from 'guess-the-word/records';
import { concatMap } from 'rxjs';
import { ClassHomes, type ClassView } from '../home/class-homes';

type GoName = Pick<GoSummary, 'assignmentId' | 'id'>;

const keyOf = ({ assignmentId, id }: GoName) => `${assignmentId} ${id}`;

/** The words behind some of a class's scores. */
export class WordMarks {
  private readonly byGo: Map<string, readonly WordMark[]>;

  constructor(private readonly loaded: ClassAnswer<'marks'>) {
    this.byGo = new Map(loaded.goes.map((go) => [keyOf(go), go.marks]));
  }

  of(go: GoName): readonly WordMark[] {
    return this.byGo.get(keyOf(go)) ?? [];
  }

  assignment(id: string): Assignment | undefined {
    return this.loaded.assignments.find((assignment) => assignment.id === id);
  }

  playedIn(goes: readonly GoName[]): PlayedWords[] {
    return goes.flatMap((go) => {
      const assignment = this.assignment(go.assignmentId);
      return assignment ? [{ assignment, marks: this.of(go) }] : [];
    });
  }

  /** With the marks that the view brings, or null if more has changed and it must be asked for. */
  following(view: ClassView, { assignmentIds, pupilId }: GoFilter): WordMarks | null {
    const savedAt = new Map(view.assignments.map(({ id, savedAt }) => [id, savedAt]));
    if (this.loaded.assignments.some((one) => savedAt.get(one.id) !== one.savedAt)) return null;
    const goes = [];
    for (const go of view.goes) {
      if (assignmentIds && !assignmentIds.includes(go.assignmentId)) continue;
      if (pupilId && go.pupilId !== pupilId) continue;
      const known = this.of(go);
      const marks = go.latest && known.length < go.played ? [...known, go.latest] : known;
      const isStale = marks.filter(({ mark }) => mark !== null).length !== go.right;
      if (isStale || marks.length < go.played || !this.assignment(go.assignmentId)) return null;
      goes.push({ ...go, marks });
    }
    return new WordMarks({ ...this.loaded, goes });
  }
}

/** Undefined until they have first come. A word that is played later costs no request. */
export function injectWordMarks(
  view: Signal<ClassView>,
  filter: Signal<GoFilter>,
): Signal<WordMarks | undefined> {
  const homes = inject(ClassHomes);
  const wanted = computed(() => ({ view: view(), filter: filter() }));
  let last: { asked: string; marks: WordMarks } | undefined;

  async function load(): Promise<WordMarks | undefined> {
    const { view, filter } = wanted();
    const request = { classId: view.class.id, ...filter };
    const asked = JSON.stringify(request);
    let marks = last?.asked === asked ? last.marks.following(view, filter) : null;
    if (!marks) {
      const reply = await homes.request('marks', request);
      if (!reply.ok) return last?.marks;
      marks = new WordMarks(reply);
    }
    last = { asked, marks };
    return marks;
  }
  return toSignal(toObservable(wanted).pipe(concatMap(load)));
}
