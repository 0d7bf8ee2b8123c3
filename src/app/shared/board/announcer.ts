import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { labelOf, type Variant, type View } from 'guess-the-word/engine';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { messages as m } from './messages';
import { SpokenWord } from './spoken-word';

/** Long enough for the board to be painted first, and too short for a listener to notice. */
const PAUSE_MS = 30;
/** Holds the word's place in the sentence. It is a message, so that nothing is put around it. */
const WORD = { id: '', values: {}, english: '\ufffc' };

/** Tells a screen reader each move, once. Plain text could not mark the word's language. */
@Component({
  selector: 'app-announcer',
  imports: [SayPipe, SpokenWord],
  host: { class: 'visually-hidden', 'aria-live': 'polite', 'aria-atomic': 'true' },
  template: `
    <!-- A new node for each view, since a reader is silent when the text stays the same. -->
    @for (news of [news()]; track news.number) {
      <p>
        @if (told().refusal) {
          {{ told().texts.message | say }}
        } @else {
          @let hasBlanks = !told().isGrid || told().turns.length === 0;
          {{ sentence()[0] }}<app-spoken-word [view]="told()" [hidden]="!hasBlanks" />{{
            sentence()[1]
          }}
          @for (line of told().texts.ending; track $index) {
            {{ line | say }}
          }
        }
      </p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcer {
  readonly view = input.required<View>();
  readonly variant = input.required<Variant>();

  private readonly say = inject(Wording).say;
  protected readonly told = linkedSignal(() => untracked(this.view));
  protected readonly news = linkedSignal<View, { number: number }>({
    source: this.told,
    computation: (_, before) => ({ number: (before?.value.number ?? 0) + 1 }),
  });

  /** What stands before the word, and after it. */
  protected readonly sentence = computed(() => {
    const view = this.told();
    const turn = view.turns.at(-1);
    const { answerName: name = 'word', countsTries } = this.variant();
    const move = { kind: kindOf(view), news: view.texts.message, word: WORD };
    const letter = turn?.guess.kind === 'letter' ? labelOf(turn.guess.letter, view.spelling) : '';
    const count = turn?.filled.length ?? 0;
    const announcement = countsTries
      ? m.tryAnnouncement({ ...move, tries: view.livesLeft })
      : m.announcement({ ...move, letter, count, name, lives: view.livesLeft });
    return this.say(announcement).split(WORD.english);
  });

  constructor() {
    effect(() => {
      const view = this.view();
      setTimeout(() => this.told.set(view), PAUSE_MS);
    });
  }
}

function kindOf({ state, turns, fault }: View): string {
  const turn = turns.at(-1);
  if (state === 'revealed') return 'answer';
  if (!turn) return 'start';
  if (turn.guess.kind !== 'letter' || fault) return 'other';
  return turn.filled.length > 0 ? 'hit' : 'miss';
}
