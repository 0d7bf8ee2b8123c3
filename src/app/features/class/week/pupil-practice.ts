// The spelling week: practice each day, the test, and what the teacher reads of both.
import { inject, Injectable } from '@angular/core';
import { inParts, MORE_LIVES } from 'guess-the-word/classroom';
import { NEW_PLAN, practiceOf, scheduleOf } from 'guess-the-word/learn';
import {
  canonical,
  learnLogFormat,
  learnPlanFormat,
  learnStepFormat,
  mergeLearnLogs,
  type LearnLog,
} from 'guess-the-word/records';
import {
  concatMap,
  distinctUntilChanged,
  EMPTY,
  ignoreElements,
  map,
  merge,
  switchMap,
  type Observable,
} from 'rxjs';
import { watchLearning, type Learning } from '../../../core/learn/learning';
import { MediaStore } from '../../../core/media/media-store';
import { PupilTokens } from '../../../core/server/pupil-tokens';
import { RecordStore } from '../../../core/storage/record-store';
import { ClassConnection } from '../home/connection';
import { PupilAccount } from '../pupil/pupil-account';

/**
 * Learn for the pupil who is signed in. It plays from this device's copy, so it works offline. Each
 * step stays a record of its own until the server's log is seen to hold it.
 */
@Injectable({ providedIn: 'root' })
export class PupilPractice {
  private readonly store = inject(RecordStore);
  private readonly media = inject(MediaStore);
  private readonly connection = inject(ClassConnection);
  private readonly token = inject(PupilTokens).pupil;
  private readonly sent = new Set<string>();

  readonly learning$: Observable<Learning> = inject(PupilAccount).pupil$.pipe(
    distinctUntilChanged((one, other) => canonical(one) === canonical(other)),
    switchMap((pupil) => {
      if (!pupil) return EMPTY;
      const [id, token] = [`card-${pupil.pupilId}`, this.token.value!];
      const moreLives = pupil.supports.includes('moreLives') ? MORE_LIVES : 0;
      const learning$ = watchLearning(this.store, id).pipe(
        map((learning): Learning => ({
          ...learning,
          moreLives,
          planFor: (today, log) => practiceOf(learning.decks, log, today),
        })),
      );
      return merge(learning$, this.keepInStep(id, token));
    }),
  );

  private keepInStep(id: string, token: string): Observable<never> {
    const asked$ = merge(this.connection.resumed$, this.connection.on('pupilHome')).pipe(
      map(() => true),
    );
    const stepped$ = this.store.watchAll(learnStepFormat, `${id}/`).pipe(map(() => false));
    return merge(asked$, stepped$).pipe(
      concatMap(
        async (isAsked) => (await this.sendSteps(id, token)) && isAsked && this.fetch(id, token),
      ),
      ignoreElements(),
    );
  }

  private async sendSteps(id: string, token: string): Promise<boolean> {
    const waiting = [...(await this.store.all(learnStepFormat, `${id}/`))].filter(
      ([name]) => !this.sent.has(name),
    );
    for (const part of inParts(waiting)) {
      const steps = part.map(([, step]) => step).reduce(mergeLearnLogs);
      if (!(await this.connection.ask('addReviews', { token, steps }))?.ok) return false;
      for (const [name] of part) this.sent.add(name);
    }
    return true;
  }

  private async fetch(id: string, token: string): Promise<void> {
    const reply = await this.connection.ask('myPractice', { token });
    if (!reply?.ok) return;
    const decks = reply.decks.map((deck) => ({ ...deck, isStopped: false, savedAt: 0 }));
    let unknown: LearnLog = {};
    await this.store.transact(async (records) => {
      const own = (await records.get(learnLogFormat, id)) ?? {};
      const log = mergeLearnLogs(reply.log, own);
      // A server that was restored from a backup has lost some.
      unknown = Object.fromEntries(
        Object.entries(log).filter(([key, { reviews }]) => reviews !== reply.log[key]?.reviews),
      );
      await records.put(learnLogFormat, id, scheduleOf(log));
      await records.put(learnPlanFormat, id, { ...NEW_PLAN, decks });
      for (const [name, step] of await records.all(learnStepFormat, `${id}/`)) {
        const isThere = Object.entries(step).every(([key, { reviews }]) =>
          reply.log[key]?.reviews.includes(reviews),
        );
        if (isThere) await records.remove(learnStepFormat, name);
        else this.sent.delete(name);
      }
    });
    for (const part of inParts(Object.entries(unknown)))
      await this.connection.ask('addReviews', { token, steps: Object.fromEntries(part) });
    void this.media.filesOf(
      decks
        .filter(({ meetBy = Infinity }) => meetBy > Date.now())
        .flatMap(({ entries }) => entries),
    );
  }
}
