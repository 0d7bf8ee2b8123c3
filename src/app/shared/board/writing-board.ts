import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { characters, labelOf, slotsOf, type Slot } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Voices } from '../../core/speech/voices';
import { Verbatim } from '../fields/verbatim';
import { Speak } from '../speech/speak';
import { Actions } from './actions';
import { Board } from './board';
import { Keyboard } from './keyboard';
import { messages, spellingMessages } from './messages';
import { TileRows } from './tile-rows';
import { Word, type MarkedSlot } from './word';

/** Time to read a word, for one who has just learnt to. */
const LOOK_MS = { atLeast: 3000, perLetter: 400 };
const SPACE = '␣';

const isSpace = (text: string) => text.trim() === '';

/**
 * The word's shape with what has been written in it. A space, hyphen or apostrophe counts, so the
 * shape shows its place faintly, and never writes it for the player.
 */
function intoBlanks(shape: readonly Slot[], text: string, caret = -1): MarkedSlot[] {
  const written = slotsOf(text);
  const length = Math.max(shape.length, written.length);
  return Array.from({ length }, (_, at): MarkedSlot[] => {
    const letter = written[at];
    const slot: Slot = letter ? { ...shape[at], text: letter, status: 'found' } : shape[at]!;
    const kind = letter ? 'written' : slot.status === 'fixed' ? 'guide' : 'hidden';
    const mark = at === caret ? `${kind} caret` : kind;
    // A line may still break after a space, which needs a tile of its own to be seen.
    return isSpace(slot.text)
      ? [{ ...slot, text: SPACE, mark: `${mark} space` }, slot]
      : [{ ...slot, mark }];
  }).flat();
}

/** The board where the whole word is written: keys and typing fill its blanks, and then it is checked. */
@Component({
  selector: 'app-writing-board',
  imports: [Actions, Keyboard, SayPipe, Speak, TileRows, Verbatim, Word],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './writing-board.html',
  styleUrls: ['./common-board.css', './writing-board.css'],
})
export class WritingBoard extends Board {
  /** The hidden word, where it is a clue and the session gives it. */
  readonly clueWord = input<string>();
  readonly clueSound = input<string>();

  protected readonly m = spellingMessages;
  protected readonly board = messages;
  private readonly voices = inject(Voices);
  private readonly field = viewChild<ElementRef<HTMLInputElement>>('field');
  protected readonly isPlaying = computed(() => this.view().state === 'playing');
  /** A try that is refused, as a repeat is, stays to be changed. */
  private readonly attempt = computed(() => `${this.view().id} ${this.view().turns.length}`);
  protected readonly text = linkedSignal({ source: this.attempt, computation: () => '' });
  /** How much of the text stands before the caret. */
  protected readonly caret = linkedSignal(() => this.text().length);
  protected readonly isShifted = linkedSignal({ source: this.text, computation: () => false });

  protected readonly hasVoice = computed(() =>
    Boolean(this.clueSound() ?? this.voices.voiceFor(this.view().spelling.language)),
  );
  /** The word, where looking at it is the only clue that this device can give. */
  protected readonly wordToShow = computed(() =>
    this.view().showsWord && this.voices.areListed() && !this.hasVoice()
      ? this.clueWord()
      : undefined,
  );
  protected readonly isUncovered = linkedSignal({
    source: computed(() => (this.wordToShow() ? this.attempt() : null)),
    computation: (attempt) => attempt !== null && this.view().turns.length === 0,
  });

  protected readonly blanks = computed(() => {
    const { slots } = this.view();
    if (!this.isPlaying()) return undefined;
    if (this.isUncovered()) {
      return slotsOf(this.wordToShow()!).map((text, at): MarkedSlot => ({
        ...slots[at],
        text,
        status: 'found',
      }));
    }
    return intoBlanks(slots, this.text(), slotsOf(this.text().slice(0, this.caret())).length);
  });

  /** Keys for what the shape holds beside letters. */
  protected readonly signs = computed(() => [
    ...new Set(this.view().slots.flatMap(({ text, status }) => (status === 'fixed' ? text : []))),
  ]);

  /** Of a grid: one for each life, with what has been written in the first. */
  protected readonly openRows = computed(() => {
    const { slots, livesLeft } = this.view();
    const empty = slots.flatMap(({ status }) => (status === 'fixed' ? [] : ''));
    const written = this.isPlaying() ? slotsOf(this.text().replaceAll(' ', '')) : [];
    const length = livesLeft - Number(this.view().state === 'won');
    return Array.from({ length }, (_, row) =>
      row > 0 ? empty : [...written, ...empty.slice(written.length)],
    );
  });

  constructor() {
    super();
    effect((onCleanup) => {
      if (!this.isUncovered()) return;
      const time = LOOK_MS.atLeast + LOOK_MS.perLetter * this.wordToShow()!.length;
      const timer = setTimeout(() => this.isUncovered.set(false), time);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected write(text: string): void {
    this.isUncovered.set(false);
    this.text.set(text);
  }

  protected append(letter: string): void {
    this.write(this.text() + (this.isShifted() ? labelOf(letter, this.view().spelling) : letter));
  }

  protected rubOut(): void {
    this.write(characters(this.text()).slice(0, -1).join(''));
  }

  /** Looking again rubs out what was written, so the word cannot be copied letter by letter. */
  protected lookOrCover(): void {
    this.text.set('');
    this.isUncovered.update((isUncovered) => !isUncovered);
  }

  /** The field's own text is not seen, so a tap cannot aim at a place in it. */
  protected caretToEnd(): void {
    const { length } = this.text();
    this.field()!.nativeElement.setSelectionRange(length, length);
    this.caret.set(length);
  }

  protected check(event: Event): void {
    event.preventDefault();
    if (this.text().trim()) this.moved.emit({ kind: 'answer', text: this.text() });
  }
}
