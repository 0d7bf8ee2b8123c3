import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SayPipe } from '../../core/languages/say-pipe';
import { LearnStore } from '../../core/learn/learn-store';
import { messages as m } from '../../shared/learn/messages';

/** The home page's way into Learn: what is due, or an invitation. */
@Component({
  selector: 'app-learn-card',
  imports: [RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <a class="card" routerLink="/learn" [class.is-due]="store.wordsLeft()">
      <h2>
        {{ m.title | say }}
        @if (store.learner(); as learner) {
          <bdi class="badge">{{ learner.name }}</bdi>
        }
      </h2>
      <p>{{ news() | say }}</p>
    </a>
  `,
  styles: `
    :host {
      display: grid;
    }
    a {
      color: var(--ink);
      font-weight: inherit;
      text-decoration: none;
    }
    a:hover,
    .is-due {
      border-color: var(--edge);
    }
    h2 {
      font-size: 1.1rem;
    }
    p {
      color: var(--muted);
    }
    .is-due {
      background: var(--sun-soft);
    }
    .is-due p {
      color: inherit;
      font-weight: 800;
    }
  `,
})
export class LearnCard {
  protected readonly m = m;
  protected readonly store = inject(LearnStore);
  protected readonly news = computed(() => {
    const count = this.store.wordsLeft();
    if (count > 0) return m.dueToday({ count });
    return this.store.learning()?.words.length ? m.allDone : m.doorInvitation;
  });
}
