import type { Observable } from 'rxjs';
import type { Learning } from '../../core/learn/learning';
import {
  computed,
  effect,
  inject,
  Injectable,
  InjectionToken,
  signal,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  agendaOf,
  askedOf,
  nextTaskOf,
  turnOf,
  type Schedule,
  type Agenda,
  type LearnTask,
  type LearnWord,
} from 'guess-the-word/learn';
import { saveFormat, type LearnGrade } from 'guess-the-word/records';
import { usableHint } from 'guess-the-word/variants';
import { Voices } from '../../core/speech/voices';
import { RecordStore } from '../../core/storage/record-store';
import { LearnStore, todayNumber } from '../../core/learn/learn-store';

/** A sitting that runs past midnight keeps its day, and so its end, until a break this long. */
const BREAK_MS = 30 * 60_000;

/** Whose words a sitting leads through: the device's learner, unless a page provides another. */
export const LEARNING = new InjectionToken<Observable<Learning>>('learning', {
  factory: () => inject(LearnStore).learning$,
});

interface Place {
  learnerId: string;
  agenda: Agenda;
  /** Null when the day is done. */
  task: LearnTask | null;
}

/** Leads through today's words. It stores nothing of its own: the log says what comes next. */
@Injectable()
export class Sitting {
  private readonly store = inject(LearnStore);
  readonly learning = toSignal(inject(LEARNING));
  private readonly records = inject(RecordStore);
  private readonly voices = inject(Voices);
  private day = todayNumber();
  private activeAt = Date.now();
  /** From the end of a step until the learner goes on, so that its ending stays in view. */
  private recorded?: Promise<void>;

  private readonly current = signal<Place | undefined>(undefined);
  readonly place = this.current.asReadonly();
  /** The name that the round of this step is saved under. */
  readonly slot = computed(() => {
    const { learnerId, task } = this.current() ?? {};
    return `learn/${learnerId}/${task?.key}/${task?.turn}/${task?.step}`;
  });

  constructor() {
    // Another tab may have done this step, changed the words, or chosen another learner.
    effect(() => {
      const learning = this.learning();
      const place = untracked(this.current);
      if (!learning) return;
      const { task, learnerId } = place ?? {};
      const isOpen = ({ key, turn }: LearnTask) =>
        turnOf(key, learning.log) <= turn && learning.words.some((word) => word.key === key);
      const stands = task && (this.recorded || isOpen(task));
      if (!stands || learnerId !== learning.learnerId) untracked(() => this.goOn(learning.log));
    });
  }

  record(grade: LearnGrade): Promise<void> {
    const { learnerId, task } = this.current()!;
    return (this.recorded ??= this.store.record(learnerId, task!, grade, this.today()));
  }

  /** Goes on from a step that has been recorded, or from a meeting. */
  async next(): Promise<void> {
    const place = this.current()!;
    await this.record('good');
    const log = await this.store.logOf(place.learnerId);
    if (this.current() === place) this.goOn(log);
  }

  private goOn(log: Schedule): void {
    const [learning, today] = [this.learning()!, this.today()];
    const { learnerId, plan, planFor } = learning;
    const { words, newPerDay } = planFor?.(today, log) ?? {
      words: learning.words,
      newPerDay: plan.newPerDay,
    };
    const agenda = agendaOf(words, log, today, newPerDay, planFor !== undefined);
    const hasClue = (word: LearnWord) => {
      const { entry, language } = askedOf(word);
      return Boolean(
        entry.picture ??
        entry.photo ??
        entry.sound ??
        usableHint(entry, language) ??
        this.voices.voiceFor(language),
      );
    };
    this.recorded = undefined;
    this.current.set({ learnerId, agenda, task: nextTaskOf(agenda, log, hasClue) });
    void this.dropOldRounds(learnerId, this.slot());
  }

  private today(): number {
    if (Math.abs(Date.now() - this.activeAt) > BREAK_MS) this.day = todayNumber();
    this.activeAt = Date.now();
    return this.day;
  }

  private dropOldRounds(learnerId: string, kept: string): Promise<void> {
    return this.records.transact(async (records) => {
      for (const slot of (await records.all(saveFormat, `learn/${learnerId}/`)).keys()) {
        if (slot !== kept) await records.remove(saveFormat, slot);
      }
    });
  }
}
