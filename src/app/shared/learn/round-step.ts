import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  output,
  signal,
  untracked,
} from '@angular/core';
import { askedOf, gradeOf, type LearnWord } from 'guess-the-word/learn';
import { type LearnGrade } from 'guess-the-word/records';
import { spelling, usableHint, wordList } from 'guess-the-word/variants';
import { GameScreen } from '../board/game-screen';
import { Suggestion } from '../coach/suggestion';
import { SessionFailure } from '../board/session-failure';
import { openSession, stateOf, viewOf } from '../../core/session/session-signals';
import { LoadFailed } from '../ui/load-failed';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';

const LIVES = { guess: 6, spell: 3 };

/** One word, guessed as hangman or spelled, and graded by how that went. */
@Component({
  selector: 'app-round-step',
  imports: [LoadFailed, SayPipe, SessionFailure, Suggestion, GameScreen],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './round-step.html',
  styleUrl: './round-step.css',
})
export class RoundStep {
  readonly word = input.required<LearnWord>();
  readonly step = input.required<'guess' | 'spell'>();
  /** The name that the round is saved under. */
  readonly slotName = input.required<string>();
  readonly moreLives = input(0);
  readonly graded = output<LearnGrade>();
  readonly next = output();

  protected readonly m = messages;
  protected readonly opening = openSession(
    computed(() => {
      const { entry, ...languages } = askedOf(this.word());
      const entries = [{ ...entry, hint: usableHint(entry, languages.language) }];
      const isGuess = this.step() === 'guess';
      return {
        variant: isGuess ? wordList : spelling,
        slot: this.slotName(),
        words: { entries, ...languages, commaSeparates: this.word().commaSeparates },
        settings: {
          eachWordOnce: true,
          hintOnRequest: isGuess,
          lives: this.moreLives() ? LIVES[this.step()] + this.moreLives() : undefined,
        },
        unrecorded: true,
      };
    }),
  );
  protected readonly view = viewOf(computed(() => this.opening().session));
  protected readonly state = stateOf(computed(() => this.opening().session));
  protected readonly isCoachOpen = signal(false);

  /** Undefined while the round goes on. */
  protected readonly grade = computed(() => {
    const [view, { session }] = [this.view(), this.opening()];
    if (!view?.answer || !session) return undefined;
    const wasHelped = session.wasHelped();
    return gradeOf(this.step(), { won: view.state === 'won', mistakes: view.mistakes, wasHelped });
  });

  constructor() {
    effect(() => {
      const grade = this.grade();
      if (grade) untracked(() => this.graded.emit(grade));
    });
  }

  protected readonly goOn = () => {
    this.graded.emit(this.grade()!);
    this.next.emit();
  };
}
