import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import type { AssignmentChange, AssignmentSummary } from 'guess-the-word/classroom';
import { formatDay } from '../../../../core/browser/today';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Wording } from '../../../../core/languages/wording';
import { SelectField } from '../../../../shared/fields/select-field';
import { Action } from '../../action';
import { ClassHomes } from '../../home/class-homes';
import { messages as common } from '../../messages';
import { Removals } from '../../removed';
import { messages } from './messages';
import { shiftScheme, upcomingFrom, weeksOf } from './plan';

/** Moves or removes the weeks of one scheme that have not opened. */
@Component({
  selector: 'app-scheme-shift',
  imports: [SayPipe, SelectField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack no-print', role: 'region', '[attr.aria-label]': 'name()' },
  template: `
    <h2 dir="auto">{{ name() }}</h2>
    <div class="row bottom">
      <app-select-field
        [label]="m.from"
        [choices]="choices()"
        [value]="from()"
        (changed)="from.set($event)"
      />
      <button type="button" (click)="shift(-1)">{{ m.earlier | say }}</button>
      <button type="button" (click)="shift(1)">{{ m.later | say }}</button>
      <button class="small" type="button" (click)="remove()">{{ m.removeRest | say }}</button>
    </div>
    <p class="notice error" role="alert">{{ shifting.problem() | say }}</p>
    <p class="row" role="status">
      @if (before(); as before) {
        <strong>{{ m.shifted({ count: before.length }) | say }}</strong>
        <button class="small" type="button" (click)="undo(before)">{{ c.undo | say }}</button>
      }
      <small class="muted">{{ m.aboutShifting | say }}</small>
    </p>
  `,
})
export class SchemeShift {
  readonly work = input.required<readonly AssignmentSummary[]>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly shifting = new Action();
  /** The dates from before the last shift. */
  protected readonly before = signal<AssignmentChange[] | null>(null);
  private readonly homes = inject(ClassHomes);
  private readonly removals = inject(Removals);
  private readonly language = inject(Wording).language;

  protected readonly name = computed(() => this.work()[0]!.scheme!.name);
  private readonly weeks = computed(() => weeksOf(upcomingFrom(this.work(), '', Date.now())));
  protected readonly choices = computed(() =>
    this.weeks().map((value) => ({
      value,
      label: formatDay(value, this.language(), { dateStyle: 'medium' }),
    })),
  );
  /** It follows its lists when they move. */
  protected readonly from = linkedSignal<string[], string>({
    source: this.weeks,
    computation: (weeks, last) => weeks[last?.source.indexOf(last.value) ?? 0] ?? weeks[0] ?? '',
  });

  protected async shift(step: 1 | -1): Promise<void> {
    const changes = shiftScheme(this.work(), this.from(), step, Date.now());
    if (!changes) return this.shifting.problem.set(messages.noRoomEarlier);
    const before = this.chosen().map(({ id, day, opensAt, closesAt }) => ({
      id,
      day,
      opensAt,
      closesAt,
    }));
    if (await this.send(changes)) this.before.set(before);
  }

  protected async undo(before: AssignmentChange[]): Promise<void> {
    if (await this.send(before)) this.before.set(null);
  }

  protected async remove(): Promise<void> {
    const what = this.chosen().map(
      ({ classId, id }) => ({ kind: 'assignment', classId, id }) as const,
    );
    this.before.set(null);
    await this.removals.remove(
      what,
      common.partOfScheme({ count: what.length, name: this.name() }),
    );
  }

  private chosen(): AssignmentSummary[] {
    return upcomingFrom(this.work(), this.from(), Date.now());
  }

  private send(changes: AssignmentChange[]) {
    const { classId } = this.work()[0]!;
    return this.shifting.run(() => this.homes.request('changeWork', { classId, changes }));
  }
}
