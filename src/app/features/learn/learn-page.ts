import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { SelectField } from '../../shared/fields/select-field';
import { RecordStore } from '../../core/storage/record-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { AddDeck } from './add-deck';
import { DayDone } from '../../shared/learn/day-done';
import { DeckCard } from './deck-card';
import { injectLearning, LearnStore } from '../../core/learn/learn-store';
import { Learners, TakeAlong } from './learners';
import { messages as learnMessages } from '../../shared/learn/messages';
import { messages } from './messages';

const NEW_PER_DAY = [0, 3, 5, 10, 15, 20, 30];

@Component({
  selector: 'app-learn-page',
  imports: [AddDeck, DayDone, DeckCard, Learners, RouterLink, SayPipe, SelectField, TakeAlong],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './learn-page.html',
  styles: `
    .today {
      border-color: var(--edge);
      background: var(--sun-soft);
    }
    .today.is-done {
      background: var(--green-soft);
    }
    .today div {
      flex: 9 1 14rem;
    }
    .today a {
      flex: 1 1 12rem;
      min-height: 3.25rem;
      font-size: 1.2rem;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
      gap: var(--gap);
      padding: 0;
      list-style: none;
    }
    li {
      display: grid;
    }
  `,
})
export class LearnPage {
  protected readonly m = { ...learnMessages, ...messages };
  protected readonly store = inject(LearnStore);
  protected readonly today = injectLearning();
  protected readonly canTakeAlong = toSignal(this.store.canTakeAlong$);
  protected readonly cannotRead = toSignal(inject(RecordStore).cannotRead$);
  private readonly language = inject(Wording).language;
  protected readonly paces = computed(() =>
    NEW_PER_DAY.map((count) => ({
      value: count,
      label: count.toLocaleString(this.language()),
    })),
  );
}
