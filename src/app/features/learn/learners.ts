import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder } from '@angular/forms';
import { MAX_NAME_LENGTH, nameKey } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { LearnStore, NO_NAME } from '../../core/learn/learn-store';
import { PupilStore } from '../../core/storage/pupil-store';
import { FORMS, notBlank, validator } from '../../shared/fields/forms';
import { TextField } from '../../shared/fields/text-field';
import { messages as learnMessages } from '../../shared/learn/messages';
import { messages as m } from './messages';

/** The children are those of class links, so each has one name on the device. */
@Component({
  selector: 'app-learners',
  imports: [FORMS, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'learners' },
  template: `
    <h2 id="learners">{{ m.learner | say }}</h2>
    <div class="row">
      @for (learner of learners(); track learner.id) {
        <button
          type="button"
          [attr.aria-pressed]="learner.id === learnerId()"
          (click)="store.choose(learner.id)"
        >
          <bdi>{{ learner.name | say }}</bdi>
        </button>
      }
    </div>
    <form [formGroup]="form" (ngSubmit)="add()">
      <app-text-field formControlName="name" [label]="m.anotherLearner" [maxLength]="longestName">
        <button>{{ m.addLearner | say }}</button>
      </app-text-field>
    </form>
    <ng-content />
  `,
  styles: '.row button { overflow-wrap: anywhere }',
})
export class Learners {
  readonly learnerId = input.required<string>();

  protected readonly m = m;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly store = inject(LearnStore);
  private readonly pupils = inject(PupilStore);
  private readonly named = toSignal(this.store.learners$, { initialValue: [] });
  protected readonly learners = computed(() => [...this.named(), { id: NO_NAME, name: m.noName }]);
  private readonly isFree = validator((name: string) => {
    const twin = this.named().find((other) => nameKey(other.name) === nameKey(cleanText(name)));
    return twin && m.nameTaken({ name: twin.name });
  });
  protected readonly form = inject(NonNullableFormBuilder).group({
    name: ['', [notBlank, this.isFree]],
  });

  protected add(): void {
    const name = cleanText(this.form.getRawValue().name);
    if (this.form.invalid || !name) return;
    this.form.reset();
    void this.pupils.add(name);
  }
}

/** For a learner who has given a name after learning without one. */
@Component({
  selector: 'app-take-along',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row spread' },
  template: `
    <p>{{ m.underNoName | say }}</p>
    <button type="button" (click)="store.takeAlong()">
      {{ m.takeAlong({ name: name() }) | say }}
    </button>
  `,
})
export class TakeAlong {
  readonly name = input.required<string>();

  protected readonly m = { ...learnMessages, ...m };
  protected readonly store = inject(LearnStore);
}
