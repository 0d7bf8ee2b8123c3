import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder } from '@angular/forms';
import { languagesOf } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, writeChallenge, type Duel } from 'guess-the-word/records';
import { checkEntry, cleanText } from 'guess-the-word/words';
import { SayPipe } from '../../core/languages/say-pipe';
import { newId } from '../../core/storage/new-id';
import { FORMS, validator } from '../../shared/fields/forms';
import { LanguageField } from '../../shared/fields/language-field';
import { TextField } from '../../shared/fields/text-field';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { DuelStore } from './duel-store';
import { messages } from './messages';
import { SentLink } from './sent-link';

function faultOf(word: string, hint: string) {
  const checked = checkEntry(word, hint);
  return checked.ok ? null : checked.text;
}

/** Takes the secret word, for a player at this device or for a link. */
@Component({
  selector: 'app-secret-form',
  imports: [CatchesFocus, FORMS, LanguageField, SayPipe, SentLink, TextField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './secret-form.html',
  styles: '.columns { --column: 12rem; align-items: start }',
})
export class SecretForm {
  readonly duel = input.required<Duel>();
  /** The match by link that this word is a reply in. It cannot be played on this device. */
  readonly replyIn = input<string>();
  /** The duel with its secret, to be played on this device. */
  readonly started = output<Duel>();

  protected readonly m = messages;
  protected readonly maxNameLength = MAX_NAME_LENGTH;
  protected readonly form = inject(NonNullableFormBuilder).group({
    word: ['', validator((word: string) => faultOf(word, ''))],
    hint: ['', validator((hint: string) => faultOf('word', hint))],
    language: 'en',
    setter: '',
    guesser: '',
  });
  private readonly word = toSignal(this.form.controls.word.valueChanges, { initialValue: '' });
  protected readonly likely = computed(() => (this.word() ? languagesOf([this.word()]) : []));
  protected readonly isMasked = signal(true);
  protected readonly packed = signal<ReturnType<typeof writeChallenge> | null>(null);
  private readonly store = inject(DuelStore);

  constructor() {
    // A change from another tab must not empty what is being typed here.
    const setter = computed(() => this.duel().names[0]);
    const guesser = computed(() => this.duel().names[1]);
    const language = computed(() => this.duel().language);
    effect(() => this.form.patchValue({ setter: setter(), guesser: guesser() }));
    effect(() => this.form.patchValue({ language: language() }));
    // A link that no longer matches the form would send the wrong word.
    this.form.valueChanges.subscribe(() => this.packed.set(null));
  }

  protected submit({ submitter }: SubmitEvent): void {
    const { setter, guesser, word, hint, language } = this.form.getRawValue();
    const checked = checkEntry(word, hint);
    if (!checked.ok) return;
    const [oldSetter, oldGuesser] = this.duel().names;
    const names = [cleanText(setter) || oldSetter, cleanText(guesser) || oldGuesser] as const;
    const duel = { ...this.duel(), names, language, secret: checked.entry };
    if (this.replyIn() || submitter?.getAttribute('name') === 'link') this.makeLink(duel);
    else this.started.emit(duel);
  }

  private makeLink(duel: Duel): void {
    if (this.packed()?.ok) return;
    // A rematch with the same word is another match, and so another link.
    const match = this.replyIn() ?? newId();
    const { secret, language, names, score } = duel;
    const [from, to] = names;
    const packed = writeChallenge({ ...secret!, language, from, to, score: [...score], match });
    // A reply is shown by its page, as it was stored.
    if (!packed.ok || !this.replyIn()) this.packed.set(packed);
    if (packed.ok) void this.store.send(match, duel, packed.text);
  }
}
