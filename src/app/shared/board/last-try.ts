import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { View } from 'guess-the-word/engine';

interface Marked {
  text: string;
  mark: string;
}

/** The last wrong try, where a variant marks its letters in `facts.tries`. The stage says it too. */
@Component({
  selector: 'app-last-try',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true', dir: 'auto', '[lang]': 'view().spelling.language' },
  template: `
    @for (letter of letters(); track $index) {
      <span [class]="letter.mark">{{ letter.text }}</span>
    }
  `,
  styles: `
    :host {
      display: block;
      height: 1.5em;
      overflow: hidden;
      font-size: 1.4em;
      font-weight: 850;
      text-align: center;
      text-overflow: ellipsis;
      white-space: pre;
    }
    .right {
      color: var(--green);
    }
    .wrong {
      background: var(--red-soft);
      color: var(--red);
      text-decoration: underline wavy;
    }
  `,
})
export class LastTry {
  readonly view = input.required<View>();

  protected readonly letters = computed(() => {
    const { facts, state } = this.view();
    const last = state !== 'won' && Array.isArray(facts['tries']) && facts['tries'].at(-1);
    return Array.isArray(last) ? (last as Marked[]) : [];
  });
}
