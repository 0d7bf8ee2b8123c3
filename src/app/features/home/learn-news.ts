import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SayPipe } from '../../core/languages/say-pipe';
import { injectLearning, LearnStore } from '../../core/learn/learn-store';
import { messages as m } from '../../shared/learn/messages';

/** The line on Learn's card: what is due, or an invitation. */
@Component({
  selector: 'app-learn-news',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[class.is-due]': 'today.wordsLeft()' },
  template: `
    @if (today.learning()?.learnerName; as name) {
      <bdi class="badge">{{ name }}</bdi>
    }
    {{ news() | say }}
  `,
  styles: '.badge { padding-block: 0 }',
})
export class LearnNews {
  protected readonly today = injectLearning();
  private readonly canTakeAlong = toSignal(inject(LearnStore).canTakeAlong$);
  protected readonly news = computed(() => {
    const count = this.today.wordsLeft();
    if (count > 0) return m.dueToday({ count });
    if (this.today.learning()?.words.length) return m.allDone;
    return this.canTakeAlong() ? m.underNoName : m.shortInvitation;
  });
}
