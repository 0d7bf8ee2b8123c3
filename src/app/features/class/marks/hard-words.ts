import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import {
  hardestWords,
  statisticsByWord,
  type PlayedWords,
  type WordStatistics,
} from 'guess-the-word/classroom';
import type { SchoolClass } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { ListStore } from '../../../core/lists/list-store';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { resultMessages as messages } from './messages';

const MOST_WORDS = 12;
const MOST_MISSPELLINGS = 3;

@Component({
  selector: 'app-hard-words',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'hardest' },
  template: `
    <h2 id="hardest">{{ m.hardest | say }}</h2>
    @if (words().length > 0) {
      <ol>
        @for (word of words(); track $index) {
          <li>
            <strong>
              <bdi [lang]="word.language">{{ word.entry.word }}</bdi>
            </strong>
            &ngsp;<span class="muted">{{ troubleOf(word) | say }}</span>
            @if (word.misspellings.length > 0) {
              <br /><small>{{ misspellingsOf(word) | say }}</small>
            }
          </li>
        }
      </ol>
      <p class="no-print">
        <button type="button" (click)="makeRevisionList()">{{ m.makeRevision | say }}</button>
      </p>
    } @else {
      <p>{{ m.noneHard | say }}</p>
    }
  `,
  styles: `
    :host,
    li {
      break-inside: avoid;
    }
    ol {
      columns: 18rem;
      column-gap: 2.5rem;
      padding-inline-start: 1.75rem;
      overflow-wrap: anywhere;
    }
  `,
})
export class HardWords {
  readonly played = input.required<readonly PlayedWords[]>();
  /** Of the class, pupil or assignment, for the revision list. */
  readonly name = input.required<string>();
  readonly schoolClass = input.required<SchoolClass>();

  protected readonly m = messages;
  private readonly lists = inject(ListStore);
  private readonly router = inject(Router);
  private readonly say = inject(Wording).say;
  private isMaking = false;

  /** Words that only cost mistakes are of interest while none was missed. */
  protected readonly words = computed(() => {
    const hard = hardestWords(statisticsByWord(this.played()));
    const missed = hard.filter(({ missed }) => missed > 0);
    return (missed.length > 0 ? missed : hard).slice(0, MOST_WORDS);
  });

  protected troubleOf({ missed, played, mistakes }: WordStatistics) {
    return missed > 0
      ? messages.missedBy({ count: missed, total: played })
      : messages.guessedWith({ count: mistakes });
  }

  protected misspellingsOf({ misspellings }: WordStatistics) {
    const answers = misspellings.slice(0, MOST_MISSPELLINGS).map(messages.misspelling);
    return messages.writtenAs({ answers });
  }

  /** A list has one language: that of the hardest word. */
  protected async makeRevisionList(): Promise<void> {
    if (this.isMaking) return;
    this.isMaking = true;
    const { language } = this.words()[0]!;
    const entries = this.words().flatMap((word) => (word.language === language ? word.entry : []));
    const { hintLanguage, commaSeparates } = this.played().find(
      ({ assignment }) => assignment.settings.language === language,
    )!.assignment.settings;
    const name = cleanText(this.say(messages.revisionName({ name: this.name() })));
    try {
      const { id } = await this.lists.add({
        name,
        language,
        hintLanguage,
        commaSeparates,
        entries,
      });
      const { id: classId, isNoClass } = this.schoolClass();
      const queryParams = { list: id, class: isNoClass ? undefined : classId };
      await this.router.navigate(['/class/set'], { queryParams });
    } finally {
      this.isMaking = false;
    }
  }
}
