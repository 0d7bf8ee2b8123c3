import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { FormControl } from '@angular/forms';
import { picturesOf } from 'guess-the-word/variants';
import { filter, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { Pager, Pages } from '../../../shared/fields/pager';
import { FORMS } from '../../../shared/fields/forms';
import { TextField } from '../../../shared/fields/text-field';
import { Dialog } from '../../../shared/ui/dialog';
import { messages } from './messages';
import { picturesMatching } from './search';

/** An entry's emoji: typed, picked from a grid, or as its word suggests. */
@Component({
  selector: 'app-picture-field',
  imports: [Dialog, FORMS, Pager, SayPipe, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './picture-field.html',
  styleUrl: './picture-field.css',
  host: { class: 'row bottom' },
})
export class PictureField {
  readonly control = input.required<FormControl<string>>();
  readonly typed = input.required<{ word?: string; picture?: string }>();
  readonly language = input.required<string>();

  protected readonly m = messages;
  protected readonly query = signal('');
  private readonly wording = inject(Wording);
  private readonly dialog = viewChild(Dialog);

  /** Their names load only once there is a use for them. */
  private readonly isWanted = computed(() => this.dialog()?.isOpen() || !!this.typed().word);
  private readonly languages = computed(() =>
    this.isWanted() ? [this.language(), this.wording.language()] : [],
  );
  private readonly tables = toSignal(
    toObservable(this.languages).pipe(
      filter((languages) => languages.length > 0),
      switchMap((languages) => Promise.all(languages.map(picturesOf)).catch(() => [])),
    ),
    { initialValue: [] },
  );
  protected readonly pages = new Pages(() => picturesMatching(this.tables(), this.query()));
  protected readonly suggestion = computed(() => {
    const { word = '', picture } = this.typed();
    return picture ? undefined : this.tables()[0]?.get(word.trim().toLowerCase().normalize());
  });

  protected use(picture: string): void {
    this.control().setValue(picture);
  }
}
