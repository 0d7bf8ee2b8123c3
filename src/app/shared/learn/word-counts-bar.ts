import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { countWords, type LearnWord, type Schedule } from 'guess-the-word/learn';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages as m } from './messages';

/** How many of some words are known, being learned and new. */
@Component({
  selector: 'app-word-counts-bar',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div class="bar" aria-hidden="true">
      @for (part of parts(); track part.name) {
        <span class="part" [class]="part.name" [style.flex-grow]="part.count"></span>
      }
    </div>
    <p>
      @for (part of parts(); track part.name) {
        <span><span class="part" [class]="part.name"></span>{{ part.label | say }}&ngsp;</span>
      }
    </p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.3rem;
    }
    .bar {
      display: flex;
      height: 0.6rem;
      overflow: hidden;
      border-radius: 1rem;
    }
    p {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.8em;
      font-size: 0.875em;
    }
    p .part {
      display: inline-block;
      width: 0.7em;
      height: 0.7em;
      margin-inline-end: 0.3em;
      border-radius: 50%;
    }
    .known {
      background: var(--green);
    }
    .learning {
      background: var(--sun);
    }
    .new {
      background: var(--line);
    }
  `,
})
export class WordCountsBar {
  readonly words = input.required<readonly LearnWord[]>();
  readonly log = input.required<Schedule>();

  protected readonly parts = computed(() => {
    const counts = countWords(this.words(), this.log());
    const labels = { known: m.knownCount, learning: m.learningCount, new: m.newCount };
    return (['known', 'learning', 'new'] as const).map((name) => {
      const count = counts[name];
      return { name, count, label: labels[name]({ count }) };
    });
  });
}
