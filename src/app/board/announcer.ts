import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { counted, type View } from 'guess-the-word/engine';
import { SpokenWord } from './spoken-word';

/** Long enough for the board to be painted first, and too short for a listener to notice. */
const PAUSE_MS = 30;

/** Tells a screen reader each move, once. Plain text could not mark the word's language. */
@Component({
  selector: 'app-announcer',
  imports: [SpokenWord],
  host: { class: 'visually-hidden', 'aria-live': 'polite', 'aria-atomic': 'true' },
  template: `
    <!-- A new node for each view, since a reader is silent when the text stays the same. -->
    @for (news of [news()]; track news.number) {
      <p>
        @if (told().refusal) {
          {{ told().message }}
        } @else {
          {{ opening() }}: <app-spoken-word [view]="told()" />; {{ closing() }}
        }
      </p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcer {
  readonly view = input.required<View>();

  protected readonly told = linkedSignal(() => untracked(this.view));
  protected readonly news = linkedSignal<View, { number: number }>({
    source: this.told,
    computation: (_, before) => ({ number: (before?.value.number ?? 0) + 1 }),
  });

  protected readonly opening = computed(() => {
    const { state, message } = this.told();
    return state === 'revealed' ? 'The answer' : message.replace(/\.$/, '') || 'New round';
  });

  protected readonly closing = computed(() => {
    const { livesLeft, ending } = this.told();
    return [`${counted(livesLeft, 'life', 'lives')} left.`, ...ending].join(' ');
  });

  constructor() {
    effect(() => {
      const view = this.view();
      setTimeout(() => this.told.set(view), PAUSE_MS);
    });
  }
}
