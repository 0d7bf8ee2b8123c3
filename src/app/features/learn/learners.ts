import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MAX_NAME_LENGTH, nameKey } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { PupilStore } from '../../core/storage/pupil-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { LearnStore, NO_NAME } from '../../core/learn/learn-store';
import { messages as m } from './messages';

/** The children are those of class links, so each has one name on the device. */
@Component({
  selector: 'app-learners',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'learners' },
  template: `
    <h2 id="learners">{{ m.learner | say }}</h2>
    <div class="row">
      @for (learner of learners(); track learner.id) {
        <button
          type="button"
          [attr.aria-pressed]="learner.id === store.learnerId()"
          (click)="store.choose(learner.id)"
        >
          <bdi>{{ learner.name | say }}</bdi>
        </button>
      }
    </div>
    <form class="row bottom" (submit)="add($event, field)">
      <label class="field">
        <span>{{ m.anotherLearner | say }}</span>
        <input #field dir="auto" autocomplete="off" spellcheck="false" [maxLength]="longestName" />
      </label>
      <button>{{ m.addLearner | say }}</button>
    </form>
    @if (taken(); as name) {
      <p class="notice" role="alert">{{ m.nameTaken({ name }) | say }}</p>
    }
  `,
  styles: `
    .field {
      flex: 1 1 9rem;
    }
    button {
      overflow-wrap: anywhere;
    }
  `,
})
export class Learners {
  protected readonly m = m;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly store = inject(LearnStore);
  private readonly pupils = inject(PupilStore);
  protected readonly learners = computed(() => [
    ...(this.pupils.pupils() ?? []),
    { id: NO_NAME, name: m.noName },
  ]);
  protected readonly taken = signal('');

  protected add(event: Event, field: HTMLInputElement): void {
    event.preventDefault();
    const name = cleanText(field.value);
    const isTaken = this.pupils.pupils()!.some((pupil) => nameKey(pupil.name) === nameKey(name));
    this.taken.set(isTaken ? name : '');
    if (!name || isTaken) return field.focus();
    field.value = '';
    void this.pupils.add(name);
  }
}
