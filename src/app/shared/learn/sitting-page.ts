import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Text } from 'guess-the-word/engine';
import { askedOf, wordsLeftIn } from 'guess-the-word/learn';
import { CatchesFocus } from '../ui/catches-focus';
import { SayPipe } from '../../core/languages/say-pipe';
import { DayDone } from './day-done';
import { Meeting } from './meeting';
import { messages } from './messages';
import { RoundStep } from './round-step';
import { Sitting } from './sitting';

@Component({
  selector: 'app-sitting-page',
  imports: [CatchesFocus, DayDone, Meeting, RoundStep, RouterLink, SayPipe],
  providers: [Sitting],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './sitting-page.html',
  styleUrl: './sitting-page.css',
})
export class SittingPage {
  /** Where the way out leads, and what it is called. */
  readonly back = input<string>();
  readonly backLabel = input<Text>();

  protected readonly m = messages;
  protected readonly sitting = inject(Sitting);
  protected readonly askedOf = askedOf;
  protected readonly progress = computed(() => {
    const { agenda } = this.sitting.place()!;
    const { done, inHand } = agenda;
    return (done.length + inHand.length / 2) / (done.length + wordsLeftIn(agenda));
  });
}
