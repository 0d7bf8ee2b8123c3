import { computed, inject, Injectable } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { dayNumber, dayOf, type Entry } from 'guess-the-word/engine';
import {
  agendaOf,
  learnKeyOf,
  NEW_PLAN,
  scheduleOf,
  turnOf,
  type Schedule,
  withReview,
  wordsLeftIn,
  type LearnTask,
} from 'guess-the-word/learn';
import {
  learnLogFormat,
  learnPlanFormat,
  readReviews,
  withDeck,
  type LearnDeck,
  type LearnGrade,
  type LearnPlan,
} from 'guess-the-word/records';
import { of, switchMap } from 'rxjs';
import { PupilStore } from '../storage/pupil-store';
import { RecordStore } from '../storage/record-store';
import { Today } from '../browser/today';
import { watchLearning } from './learning';

/** Whoever learns on this device without giving a name. */
export const NO_NAME = 'device';

export const todayNumber = () => dayNumber(dayOf(new Date()));

/** The plan and the log of whoever is learning now. */
@Injectable({ providedIn: 'root' })
export class LearnStore {
  private readonly store = inject(RecordStore);
  private readonly pupils = inject(PupilStore);
  private readonly day = inject(Today).day;
  private readonly devicePlan = toSignal(this.store.watch(learnPlanFormat, NO_NAME), {
    initialValue: null,
  });

  /** The one who was chosen last, here or for a class link. Undefined until that has been read. */
  readonly learnerId = computed(() => {
    const [plan, pupil] = [this.devicePlan(), this.pupils.current()];
    if (plan === null || !this.pupils.pupils()) return undefined;
    return pupil && pupil.savedAt >= (plan?.chosenAt ?? 0) ? pupil.id : NO_NAME;
  });
  readonly learner = computed(() =>
    this.pupils.pupils()?.find(({ id }) => id === this.learnerId()),
  );
  readonly learning = toSignal(
    toObservable(this.learnerId).pipe(
      switchMap((id) => (id ? watchLearning(this.store, id) : of(undefined))),
    ),
  );
  readonly agenda = computed(() => {
    const learning = this.learning();
    if (!learning) return undefined;
    const { words, log, plan } = learning;
    return agendaOf(words, log, dayNumber(this.day()), plan.newPerDay);
  });
  readonly wordsLeft = computed(() => (this.agenda() ? wordsLeftIn(this.agenda()!) : 0));
  readonly cannotRead = toSignal(this.store.cannotRead$);

  async choose(learnerId: string): Promise<void> {
    if (learnerId !== NO_NAME) return this.pupils.choose(learnerId);
    await this.changePlan((plan) => ({ ...plan, chosenAt: Date.now() }), NO_NAME);
  }

  setNewPerDay(newPerDay: number): Promise<void> {
    return this.changePlan((plan) => ({ ...plan, newPerDay, savedAt: Date.now() }));
  }

  /** Adds a deck, or starts or stops one that is there. Its words' reviews stay either way. */
  plan(deck: LearnDeck, isStopped = false): Promise<void> {
    const { kind, source, name, language } = deck;
    const entries = kind === 'list' ? [] : deck.entries;
    return this.changePlan((plan) => {
      const savedAt = Math.max(Date.now(), ...plan.decks.map((other) => other.savedAt + 1));
      return withDeck(plan, { kind, source, name, language, entries, isStopped, savedAt });
    });
  }

  /** A word that was learned before, and is now missed, is due again at once. */
  async addMissed(entry: Entry, language: string): Promise<void> {
    const key = learnKeyOf(entry.word, language);
    const review = { at: Date.now(), day: todayNumber(), step: 'add', grade: 'missed' } as const;
    await Promise.all([
      this.plan({ kind: 'missed', source: '', name: '', language, entries: [entry] }),
      this.store.update(learnLogFormat, this.learnerId()!, (log = {}) => {
        const last = readReviews(log[key]?.reviews).at(-1);
        return last?.step === 'spell' ? withReview(log, key, review) : undefined;
      }),
    ]);
  }

  /** Counts once, however many tabs report it. */
  async record(learnerId: string, task: LearnTask, grade: LearnGrade, day: number) {
    const review = { at: Date.now(), day, step: task.step, grade };
    await this.store.update(learnLogFormat, learnerId, (log = {}) =>
      turnOf(task.key, log) === task.turn ? withReview(log, task.key, review) : undefined,
    );
  }

  /** As it is stored now, which `learning` may be a moment behind. */
  async logOf(learnerId: string): Promise<Schedule> {
    return scheduleOf(await this.store.get(learnLogFormat, learnerId));
  }

  private async changePlan(change: (plan: LearnPlan) => LearnPlan, learnerId = this.learnerId()!) {
    await this.store.update(learnPlanFormat, learnerId, (plan = NEW_PLAN) => change(plan));
  }
}
