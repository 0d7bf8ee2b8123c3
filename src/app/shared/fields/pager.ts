import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  type Signal,
} from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

const PAGE_SIZE = 50;

/** A long list, a page at a time: a hundred thousand rows at once would freeze the browser. */
export class Pages<Item> {
  readonly all: Signal<readonly Item[]>;
  readonly count = computed(() => Math.max(1, Math.ceil(this.all().length / PAGE_SIZE)));
  /** From 1. */
  readonly current = computed(() => Math.min(this.wanted(), this.count()));
  readonly showsAll = signal(false);
  readonly shown = computed(() =>
    this.showsAll()
      ? this.all()
      : this.all().slice((this.current() - 1) * PAGE_SIZE, this.current() * PAGE_SIZE),
  );
  private readonly wanted;

  /** It goes back to the first page whenever `subject` changes. */
  constructor(items: () => readonly Item[], subject: () => unknown = items) {
    this.all = computed(items);
    this.wanted = linkedSignal({ source: subject, computation: () => 1 });
  }

  turnTo(page: number): void {
    this.wanted.set(Math.min(Math.max(Math.trunc(page) || 1, 1), this.count()));
  }
}

@Component({
  selector: 'app-pager',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let current = pages().current();
    @let count = pages().count();
    <button
      class="small"
      type="button"
      [attr.aria-disabled]="current === 1"
      (click)="turn(current - 1)"
    >
      {{ m.previousPage | say }}
    </button>
    <span>
      <input
        #page
        type="number"
        form=""
        [attr.aria-label]="m.pageNumber({ count }) | say"
        min="1"
        [max]="count"
        [style.--digits]="('' + count).length"
        [value]="current"
        (change)="turn(page.valueAsNumber); page.valueAsNumber = pages().current()"
      />
      <span aria-hidden="true">/ {{ count }}</span>
    </span>
    <button
      class="small"
      type="button"
      [attr.aria-disabled]="current === count"
      (click)="turn(current + 1)"
    >
      {{ m.nextPage | say }}
    </button>
    <span class="visually-hidden" aria-live="polite">{{
      m.pageShown({ page: current, count }) | say
    }}</span>
  `,
  styles: `
    :host {
      column-gap: 0.5rem;
    }
    input[type='number'] {
      width: calc(var(--digits) * 1ch + 2.75rem);
      margin-inline-end: 0.3em;
      min-height: 2rem;
      padding-block: 0;
    }
  `,
  host: {
    class: 'row',
    role: 'group',
    '[attr.aria-label]': 'say(label())',
    '[hidden]': 'pages().count() === 1',
  },
})
export class Pager {
  readonly pages = input.required<Pages<unknown>>();
  readonly label = input.required<Text>();
  readonly turned = output();

  protected readonly m = messages;
  protected readonly say = inject(Wording).say;

  protected turn(page: number): void {
    this.pages().turnTo(page);
    this.turned.emit();
  }
}
