import { Photo } from '../media/photo';
import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { labelOf, namesAnswer, type Text, type Variant, type View } from 'guess-the-word/engine';
import type { PictureName } from 'guess-the-word/records';
import { Picture } from '../picture/picture';
import { SayPipe } from '../../core/languages/say-pipe';
import { Clock } from './clock';
import { Players } from './players';
import { Wheel } from './wheel';
import { Confetti } from './confetti';
import { Lives } from './lives';
import { messages as m } from './messages';
import { Scores } from './scores';

/** How the round stands: the picture, the lives, what the last move did, and how it ended. */
@Component({
  selector: 'app-stage',
  imports: [Photo, Clock, Confetti, Lives, Picture, Players, SayPipe, Scores, Wheel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '[class.is-grid]': 'view().isGrid',
    '[class.tense]': 'isTense()',
    '[class.holds-ending]': '!offersAnswer() && view().state !== "playing"',
  },
  templateUrl: './stage.html',
  styleUrl: './stage.css',
})
export class Stage {
  readonly view = input.required<View>();
  /** The wheel turns towards what this view drew, while the rest still shows the one before. */
  readonly latest = input.required<View>();
  readonly isSpinning = input.required<boolean>();
  readonly notice = input<Text | null>();
  readonly variant = input.required<Variant>();
  readonly picture = input.required<PictureName>();
  readonly status = input.required<readonly Text[]>();
  /** Off where the variant's own board has a button for the answer. */
  readonly offersAnswer = input.required<boolean>();
  readonly answerAsked = output();

  protected readonly m = m;
  protected readonly isTense = computed(() => {
    const { state, livesLeft, lives } = this.view();
    return state === 'playing' && livesLeft === 1 && lives > 1 && !this.variant().countsTries;
  });

  /** An action that draws one of its faces is shown as a wheel. */
  protected readonly wheelAction = computed(() => this.view().actions.find(({ faces }) => faces));

  protected readonly message = computed(() => {
    const { refusal, fault, turns, spelling, texts, wholeOnly, match } = this.view();
    const turn = turns.at(-1);
    if (this.isSpinning()) return '';
    if (refusal || fault) return texts.message;
    if (!turn && match.leftOut > 0) return m.leftOut({ count: match.leftOut });
    if (!turn) return wholeOnly || this.wheelAction() ? texts.message : m.pickLetter;
    const isPlainHit = turn.guess.kind === 'letter' && turn.filled.length > 0;
    if (!isPlainHit || this.variant().describe) return texts.message;
    return m.hit({ letter: labelOf(turn.keys[0]!, spelling), count: turn.filled.length });
  });

  protected readonly wrongAnswers = computed(() =>
    this.view().turns.flatMap(({ guess, livesLost }) =>
      guess.kind === 'answer' && livesLost > 0 ? [guess.text] : [],
    ),
  );

  protected readonly answerLabel = computed(() => {
    const view = this.view();
    if (view.state === 'playing') return m.giveUp;
    // A class server holds the answer back while others still guess.
    if (view.answer === null) return null;
    return view.state === 'lost' && !namesAnswer(view) ? m.showAnswer : null;
  });
}
