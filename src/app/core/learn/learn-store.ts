// Learn's plans and logs, one of each for every learner on this device.
import { computed, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { dayNumber, dayOf, type Entry } from 'guess-the-word/engine';
import {
  agendaOf,
  learnWordsOf,
  NEW_PLAN,
  scheduleOf,
  turnOf,
  stepAfter,
  wordsLeftIn,
  type LearnTask,
  type Schedule,
} from 'guess-the-word/learn';
import {
  canonical,
  deckIdOf,
  learnLogFormat,
  learnPlanFormat,
  learnStepFormat,
  type LearnLog,
  type LearnReview,
  mergeLearnLogs,
  mergeLearnPlans,
  pupilFormat,
  readReviews,
  withDeck,
  type LearnDeck,
  type LearnGrade,
  type LearnPlan,
} from 'guess-the-word/records';
import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  filter,
  from,
  map,
  switchMap,
} from 'rxjs';
import { Today } from '../browser/today';
import { PupilStore } from '../storage/pupil-store';
import { RecordStore } from '../storage/record-store';
import { discard } from '../storage/trash';
import { newId } from '../storage/new-id';
import type { Records } from '../storage/records';
import { watchLearning, type Learning } from './learning';

/** Whoever learns on this device without giving a name. */
export const NO_NAME = 'device';

export const todayNumber = () => dayNumber(dayOf(new Date()));

@Injectable({ providedIn: 'root' })
export class LearnStore {
  private readonly store = inject(RecordStore);
  private readonly pupils = inject(PupilStore);
  private readonly current = new BehaviorSubject<Learning | undefined>(undefined);
  private readonly unnamedPlan$ = this.store.watch(learnPlanFormat, NO_NAME);

  /** The children of this device, in the order of their names. */
  readonly learners$ = this.store
    .watchAll(pupilFormat)
    .pipe(map((all) => [...all.values()].sort((one, other) => one.name.localeCompare(other.name))));
  /** Of whoever was chosen last, here or for a class. */
  readonly learning$ = this.current.pipe(filter((learning) => learning !== undefined));
  /** Whether a named learner could take words along that were learned under no name. */
  readonly canTakeAlong$ = combineLatest([this.learning$, this.unnamedPlan$]).pipe(
    map(([{ learnerId }, plan]) => learnerId !== NO_NAME && Boolean(plan?.decks.length)),
  );

  constructor() {
    combineLatest([this.learners$, this.unnamedPlan$])
      .pipe(
        map(([learners, plan]) => {
          const [last] = learners.toSorted((one, other) => other.savedAt - one.savedAt);
          const isChosen = last && last.savedAt >= (plan?.chosenAt ?? 0);
          return isChosen ? { id: last.id, name: last.name } : { id: NO_NAME };
        }),
        distinctUntilChanged((one, other) => canonical(one) === canonical(other)),
        switchMap(({ id, name }) =>
          from(this.store.transact((records) => foldSteps(records, id))).pipe(
            switchMap(() => watchLearning(this.store, id, name)),
          ),
        ),
        takeUntilDestroyed(),
      )
      .subscribe((learning) => this.current.next(learning));
  }

  async choose(learnerId: string): Promise<void> {
    if (learnerId !== NO_NAME) return this.pupils.choose(learnerId);
    await this.changePlan((plan) => ({ ...plan, chosenAt: Date.now() }), NO_NAME);
  }

  /** Moves all that was learned under no name to this learner. The trash keeps it as it was. */
  takeAlong(): Promise<void> {
    const { learnerId } = this.learning;
    return this.store.transact(async (records) => {
      await foldSteps(records, NO_NAME);
      const plan = await records.get(learnPlanFormat, NO_NAME);
      const log = await records.get(learnLogFormat, NO_NAME);
      if (!plan || learnerId === NO_NAME) return;
      const ownPlan = (await records.get(learnPlanFormat, learnerId)) ?? NEW_PLAN;
      const ownLog = (await records.get(learnLogFormat, learnerId)) ?? {};
      await records.put(learnPlanFormat, learnerId, mergeLearnPlans(ownPlan, plan));
      await records.put(learnLogFormat, learnerId, scheduleOf(mergeLearnLogs(ownLog, log ?? {})));
      await discard(records, { kind: learnPlanFormat.name, label: '' }, [
        [learnPlanFormat, NO_NAME],
        [learnLogFormat, NO_NAME],
      ]);
    });
  }

  setNewPerDay(newPerDay: number): Promise<void> {
    return this.changePlan((plan) => ({ ...plan, newPerDay, savedAt: Date.now() }));
  }

  /** Adds a deck, or changes one that is there. Its words' reviews stay either way. */
  plan(deck: LearnDeck, isStopped = false): Promise<void> {
    const { kind, source, name, language, hintLanguage, commaSeparates } = deck;
    const entries = kind === 'list' ? [] : deck.entries;
    const words = { kind, source, name, language, hintLanguage, commaSeparates, entries };
    return this.changePlan((plan) => {
      const savedAt = Math.max(Date.now(), ...plan.decks.map((other) => other.savedAt + 1));
      const known = plan.decks.find((other) => deckIdOf(other) === deckIdOf(deck));
      const direction = deck.direction ?? known?.direction;
      return withDeck(plan, { ...words, direction, isStopped, savedAt });
    });
  }

  /** A word that was learned before, and is now missed, is due again at once. */
  async addMissed(entry: Entry, language: string): Promise<void> {
    const deck = { kind: 'missed', source: '', name: '', language, entries: [entry] } as const;
    const { learnerId, decks } = this.learning;
    const review = { at: Date.now(), day: todayNumber(), step: 'add', grade: 'missed' } as const;
    await Promise.all([
      this.plan(deck),
      this.addStep(learnerId, review, (log) => {
        const { key } = learnWordsOf([...decks, deck], log).at(-1)![0]!;
        const last = readReviews(log[key]?.reviews).at(-1);
        return last?.step === 'spell' ? key : undefined;
      }),
    ]);
  }

  /** Counts once, however many tabs report it. */
  async record(learnerId: string, task: LearnTask, grade: LearnGrade, day: number) {
    const review = { at: Date.now(), day, step: task.step, grade };
    await this.addStep(learnerId, review, (log) =>
      turnOf(task.key, log) === task.turn ? task.key : undefined,
    );
  }

  /** As it is stored now, which `learning$` may be a moment behind. */
  async logOf(learnerId: string): Promise<Schedule> {
    return scheduleOf(await this.store.transact((records) => readLog(records, learnerId)));
  }

  /** Screens offer no change before it has been read. */
  private get learning(): Learning {
    return this.current.value!;
  }

  /** A log may hold years, so a step is a record of its own. `keyIn` says whose it is, if it counts. */
  private addStep(
    learnerId: string,
    review: LearnReview,
    keyIn: (log: LearnLog) => string | undefined,
  ) {
    return this.store.transact(async (records) => {
      const log = await readLog(records, learnerId);
      const key = keyIn(log);
      if (key)
        await records.put(learnStepFormat, `${learnerId}/${newId()}`, stepAfter(log, key, review));
    });
  }

  private async changePlan(change: (plan: LearnPlan) => LearnPlan, id = this.learning.learnerId) {
    await this.store.update(learnPlanFormat, id, (plan = NEW_PLAN) => change(plan));
  }
}

async function readLog(records: Records, learnerId: string): Promise<LearnLog> {
  const steps = await records.all(learnStepFormat, `${learnerId}/`);
  return [...steps.values()].reduce(
    mergeLearnLogs,
    (await records.get(learnLogFormat, learnerId)) ?? {},
  );
}

/** Takes the steps into the log, once for each visit. */
async function foldSteps(records: Records, learnerId: string): Promise<void> {
  const steps = await records.all(learnStepFormat, `${learnerId}/`);
  if (steps.size > 0)
    await records.put(learnLogFormat, learnerId, scheduleOf(await readLog(records, learnerId)));
  for (const name of steps.keys()) await records.remove(learnStepFormat, name);
}

/** For a component: the learner's words, and what today holds. Undefined until they are read. */
export function injectLearning() {
  const learning = toSignal(inject(LearnStore).learning$);
  const { day } = inject(Today);
  const agenda = computed(() => {
    const now = learning();
    return now && agendaOf(now.words, now.log, dayNumber(day()), now.plan.newPerDay);
  });
  return { learning, agenda, wordsLeft: computed(() => (agenda() ? wordsLeftIn(agenda()!) : 0)) };
}
