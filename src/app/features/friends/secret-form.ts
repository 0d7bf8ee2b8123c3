import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { languagesOf, type Text } from 'guess-the-word/engine';
import { MAX_NAME_LENGTH, writeChallenge, type Duel } from 'guess-the-word/records';
import { checkEntry, cleanText } from 'guess-the-word/words';
import { LanguageField } from '../../shared/fields/language-field';
import { newId } from '../../core/storage/new-id';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { CopyButton } from '../../shared/ui/copy-button';
import { SayPipe } from '../../core/languages/say-pipe';
import { challengeAddress } from './challenge-address';
import { DuelStore } from './duel-store';
import { messages } from './messages';

const text = () => new FormControl('', { nonNullable: true });

/** Takes the secret word, for a player at this device or for a link. */
@Component({
  selector: 'app-secret-form',
  imports: [CatchesFocus, CopyButton, LanguageField, ReactiveFormsModule, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './secret-form.html',
  styles: `
    .columns {
      --column: 12rem;
    }
    .word input {
      flex: 1;
      width: 0;
    }
  `,
})
export class SecretForm {
  readonly duel = input.required<Duel>();
  /** The match by link that this word is a reply in. It cannot be played on this device. */
  readonly replyIn = input<string>();
  /** The duel with its secret, to be played on this device. */
  readonly started = output<Duel>();

  protected readonly m = messages;
  protected readonly maxNameLength = MAX_NAME_LENGTH;
  protected readonly form = new FormGroup({
    setter: text(),
    guesser: text(),
    word: text(),
    hint: text(),
  });
  protected readonly language = linkedSignal(() => this.duel().language);
  protected readonly likely = signal<readonly string[]>([]);
  protected readonly isMasked = signal(true);
  protected readonly problem = signal<Text>('');
  protected readonly link = signal('');
  private readonly store = inject(DuelStore);
  private readonly baseUrl = inject(DOCUMENT).baseURI;

  constructor() {
    // A change from another tab must not empty what is being typed here.
    const setter = computed(() => this.duel().names[0]);
    const guesser = computed(() => this.duel().names[1]);
    effect(() => this.form.patchValue({ setter: setter(), guesser: guesser() }));
    // A link that no longer matches the form would send the wrong word.
    this.form.valueChanges.subscribe(() => this.link.set(''));
    this.form.controls.word.valueChanges.subscribe((word) => this.followLetters(word));
  }

  protected choose(language: string): void {
    this.language.set(language);
    this.link.set('');
  }

  protected submit(): void {
    if (this.replyIn()) return this.makeLink();
    const duel = this.filledIn();
    if (duel) this.started.emit(duel);
  }

  protected makeLink(): void {
    const duel = this.filledIn();
    if (!duel || this.link()) return;
    // A rematch with the same word is another match, and so another link.
    const match = this.replyIn() ?? newId();
    const { secret, language, names, score } = duel;
    const packed = writeChallenge({
      ...secret,
      language,
      from: names[0],
      to: names[1],
      score: [...score],
      match,
    });
    if (!packed.ok) return this.problem.set(packed.text);
    this.link.set(challengeAddress(this.baseUrl, packed.text));
    const link = { code: packed.text, isSent: true };
    void this.store.keepByLink(match, { ...duel, secret: null, link });
  }

  /** The languages that can spell the word come first in the list. */
  private followLetters(word: string): void {
    this.likely.set(word ? languagesOf([word]) : []);
  }

  private filledIn() {
    const { setter, guesser, word, hint } = this.form.getRawValue();
    const checked = checkEntry(word, hint);
    this.problem.set(checked.ok ? '' : checked.text);
    if (!checked.ok) return null;
    const [oldSetter, oldGuesser] = this.duel().names;
    const names = [cleanText(setter) || oldSetter, cleanText(guesser) || oldGuesser] as const;
    return { ...this.duel(), names, language: this.language(), secret: checked.entry };
  }
}
