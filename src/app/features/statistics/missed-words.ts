import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import {
  languageOfDayRound,
  languagesOf,
  type Entry,
  type RoundResult,
} from 'guess-the-word/engine';
import { fingerprintOf } from 'guess-the-word/records';
import { meaningOf, wordList } from 'guess-the-word/variants';
import { injectLists, ListStore, type ListContent } from '../../core/lists/list-store';
import { injectPreferences } from '../../core/storage/preference-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages } from './messages';

const MOST_WORDS = 20;

/** Once the player has changed such a list, its id no longer fits it, and it is theirs to keep. */
function idFor({ name, language, entries }: ListContent): string {
  const words = entries.map(({ word, hint, picture, example }) => [word, hint, picture, example]);
  return `missed-${fingerprintOf(JSON.stringify([name, language, words]))}`;
}

/** The words that were missed and not won since. Each language's can be played as a list. */
@Component({
  selector: 'app-missed-words',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack' },
  template: `
    <h2>{{ m.missed | say }}</h2>
    @for (group of groups(); track group[0]) {
      <ul class="row" [lang]="group[0]">
        @for (entry of group[1]; track entry.word) {
          <li class="badge" dir="auto">{{ entry.word }}</li>
        }
      </ul>
      <p>
        <button class="primary" type="button" (click)="practise(group[0], group[1])">
          {{ m.practise | say }}
        </button>
      </p>
    }
  `,
  styles: 'ul { gap: 0.3rem; padding: 0; list-style: none } li { min-width: 0; font-size: 1em }',
})
export class MissedWords {
  readonly missed = input.required<readonly RoundResult[]>();

  protected readonly m = messages;
  private readonly lists = injectLists();
  private readonly preferences = injectPreferences();
  private readonly wording = inject(Wording);
  private readonly store = inject(ListStore);
  private readonly router = inject(Router);

  protected readonly groups = computed(() => {
    const groups = new Map<string, Entry[]>();
    for (const result of this.missed().slice(0, MOST_WORDS)) {
      const { language, entry } = this.sourceOf(result);
      groups.set(language, [...(groups.get(language) ?? []), entry]);
    }
    return [...groups];
  });

  protected async practise(language: string, missed: readonly Entry[]): Promise<void> {
    const withHint = async (entry: Entry) => ({
      ...entry,
      hint: entry.hint ?? (await meaningOf(entry.word, language).catch(() => null)),
    });
    const entries = await Promise.all(missed.map(withHint));
    const content = { name: this.wording.say(messages.missed), language, entries };
    const id = idFor(content);
    await this.store.load();
    const lists = this.lists() ?? [];
    const outdated = lists.filter(
      (list) => list.language === language && list.id === idFor(list) && list.id !== id,
    );
    if (!lists.some((list) => list.id === id)) await this.store.add(content, id);
    if (outdated.length > 0) await this.store.delete(outdated);
    await this.router.navigate(['/play', wordList.id], { queryParams: { list: id } });
  }

  /** A result keeps no language or hint. A list that has the word does, or else its letters tell. */
  private sourceOf({ id, answer }: RoundResult): { language: string; entry: Entry } {
    for (const { language, entries } of this.lists() ?? []) {
      const entry = entries.find(({ word }) => word === answer);
      if (entry) return { language, entry };
    }
    const fitting = languagesOf([answer]);
    const usual = [this.preferences().wordsLanguage ?? this.wording.language(), 'en'];
    const language = languageOfDayRound(id) ?? usual.find((code) => fitting.includes(code));
    return { language: language ?? fitting[0] ?? 'en', entry: { word: answer, hint: null } };
  }
}
