import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { PlayDirection } from 'guess-the-word/engine';
import type { Schedule } from 'guess-the-word/learn';
import { languageName } from '../../core/lists/list-labels';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { LearnStore } from '../../core/learn/learn-store';
import type { OpenDeck } from '../../core/learn/learning';
import { choicesOf, SelectField } from '../../shared/fields/select-field';
import { messages as options } from '../../shared/options/messages';
import { messages as m } from './messages';
import { PACK_NAMES } from './packs';
import { WordCountsBar } from '../../shared/learn/word-counts-bar';

@Component({
  selector: 'app-deck-card',
  imports: [SayPipe, SelectField, WordCountsBar],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', '[class.stopped]': 'deck().isStopped' },
  template: `
    @let isStopped = deck().isStopped;
    @let action = isStopped ? m.resume : m.pause;
    <div class="top">
      <div>
        <h3>
          <bdi>{{ name() | say }}</bdi>
        </h3>
        <p class="muted">{{ isStopped ? (m.paused | say) : language() }}</p>
      </div>
      <button
        class="small"
        type="button"
        [attr.aria-label]="m.deckAction({ action, name: name() }) | say"
        (click)="store.plan(deck(), !isStopped)"
      >
        {{ action | say }}
      </button>
    </div>
    @if (directions(); as directions) {
      <app-select-field
        [label]="options.direction"
        [choices]="directions"
        [value]="deck().direction ?? 'forward'"
        (changed)="turn($event)"
      />
    }
    <app-word-counts-bar [words]="deck().words" [log]="log()" />
  `,
  styles: `
    :host {
      align-content: space-between;
    }
    :host(.stopped) {
      border-style: dashed;
      background: none;
    }
    .top {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.5rem;
      align-items: start;
    }
  `,
})
export class DeckCard {
  readonly deck = input.required<OpenDeck>();
  readonly log = input.required<Schedule>();

  protected readonly m = m;
  protected readonly options = options;
  protected readonly store = inject(LearnStore);
  private readonly wording = inject(Wording);
  protected readonly language = computed(() =>
    languageName(this.deck().language, this.wording.language()),
  );
  protected readonly name = computed(() => {
    const { kind, source, name } = this.deck();
    if (kind === 'missed') return m.missedWords;
    return kind === 'pack' ? (PACK_NAMES[source] ?? source) : name || m.words;
  });
  protected readonly directions = computed(() => {
    const { hintLanguage } = this.deck();
    if (!hintLanguage) return null;
    const [hints, words] = [languageName(hintLanguage, this.wording.language()), this.language()];
    return choicesOf<PlayDirection>({
      forward: options.fromTo({ from: hints, to: words }),
      reverse: options.fromTo({ from: words, to: hints }),
      mixed: options.mixed,
    });
  });

  protected turn(direction: PlayDirection): void {
    void this.store.plan({ ...this.deck(), direction }, this.deck().isStopped);
  }
}
