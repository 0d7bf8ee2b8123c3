import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  signal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { ReactiveFormsModule, type FormControl } from '@angular/forms';
import { picturesOf } from 'guess-the-word/variants';
import { filter, switchMap } from 'rxjs';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { Pager, Pages } from '../../../shared/fields/pager';
import { messages } from './messages';
import { picturesMatching } from './search';

/** An entry's emoji: typed, picked from a grid, or as its word suggests. */
@Component({
  selector: 'app-picture-field',
  imports: [Pager, ReactiveFormsModule, SayPipe],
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
  protected readonly isOpen = signal(false);
  protected readonly query = signal('');
  private readonly wording = inject(Wording);
  private readonly injector = inject(Injector);

  /** Their names load only once there is a use for them. */
  private readonly isWanted = computed(() => this.isOpen() || !!this.typed().word);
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

  protected open(dialog: HTMLDialogElement): void {
    this.query.set('');
    this.isOpen.set(true);
    afterNextRender(() => dialog.showModal(), { injector: this.injector });
  }

  protected use(picture: string): void {
    this.control().setValue(picture);
  }
}
