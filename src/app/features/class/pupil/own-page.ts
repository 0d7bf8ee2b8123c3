import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { dayOf } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, readClassLink } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { PupilStore } from '../../../core/storage/pupil-store';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { Removed } from '../removed';
import { messages } from './messages';
import { RunStore } from './run-store';
import { WhoIsPlaying } from './who-is-playing';

/** Every assignment that one child has opened on this device. */
@Component({
  selector: 'app-own-page',
  imports: [DayPipe, Removed, RouterLink, SayPipe, WhoIsPlaying],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './own-page.html',
  styleUrl: './own-page.css',
})
export class OwnPage {
  /** The id of the pupil. */
  readonly as = input<string>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly longestName = MAX_NAME_LENGTH;
  protected readonly store = inject(RunStore);
  private readonly pupilStore = inject(PupilStore);
  protected readonly pupils = this.pupilStore.pupils;
  protected readonly pupil = computed(() => this.pupils()?.find(({ id }) => id === this.as()));

  protected readonly runs = rxResource({
    params: () => this.pupil()?.id,
    stream: ({ params }) => this.store.watchWithGames(params),
    defaultValue: [],
  });
  protected readonly rows = computed(() =>
    this.runs.value().flatMap(({ run, game }) => {
      const read = readClassLink(run.link);
      if (!read.ok) return [];
      const { name, entries, day = dayOf(new Date(run.openedAt)) } = read.value;
      const finished = game?.match.finished ?? [];
      // A game may leave out words that do not suit it.
      const [played, total] = [
        finished.length,
        game?.match.over ? finished.length : entries.length,
      ];
      const guessed = finished.filter(({ won }) => won).length;
      return {
        ...run,
        name,
        day,
        played,
        total,
        guessed,
        isDone: played === total,
      };
    }),
  );

  protected rename(event: Event, id: string, typed: string): void {
    event.preventDefault();
    if (cleanText(typed)) void this.pupilStore.rename(id, cleanText(typed));
  }
}
