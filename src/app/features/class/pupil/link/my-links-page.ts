import { ChangeDetectionStrategy, Component, computed, effect, inject, input } from '@angular/core';
import { rxResource, toSignal } from '@angular/core/rxjs-interop';
import { FormGroup } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { dayOf } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, readClassLink } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import { map } from 'rxjs';
import { PupilStore } from '../../../../core/storage/pupil-store';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { Trash } from '../../../../core/storage/trash';
import { FORMS } from '../../../../shared/fields/forms';
import { TextField } from '../../../../shared/fields/text-field';
import { PrivacyLink } from '../../../../shared/join/privacy-link';
import { MyWorkLink } from '../../../../shared/join/my-work-link';
import { DayPipe } from '../../day-pipe';
import { messages as common } from '../../messages';
import { messages } from '../messages';
import { nameControl } from '../name-picker';
import { RunStore } from './run-store';
import { WhoIsPlaying } from './who-is-playing';

/** Every assignment that one child has opened on this device. */
@Component({
  selector: 'app-my-links-page',
  imports: [DayPipe, FORMS, MyWorkLink, PrivacyLink, RouterLink, SayPipe, TextField, WhoIsPlaying],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './my-links-page.html',
  styleUrl: './my-links-page.css',
})
export class MyLinksPage {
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

  protected readonly trash = inject(Trash);
  protected readonly removed = toSignal(
    this.trash.items$.pipe(map((items) => items.filter(({ kind }) => kind === 'pupil'))),
    { initialValue: [] },
  );
  protected readonly form = new FormGroup({ name: nameControl() });

  constructor() {
    const name = computed(() => this.pupil()?.name ?? '');
    effect(() => this.form.reset({ name: name() }));
  }

  protected rename(id: string): void {
    if (this.form.valid) void this.pupilStore.rename(id, cleanText(this.form.getRawValue().name));
  }
}
