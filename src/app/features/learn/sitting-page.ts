import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { askedOf, wordsLeftIn } from 'guess-the-word/learn';
import { CatchesFocus } from '../../shared/ui/catches-focus';
import { SayPipe } from '../../core/languages/say-pipe';
import { DayDone } from './day-done';
import { Meeting } from './meeting';
import { messages as learnMessages } from '../../shared/learn/messages';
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
  protected readonly m = { ...learnMessages, ...messages };
  protected readonly sitting = inject(Sitting);
  protected readonly askedOf = askedOf;
  protected readonly progress = computed(() => {
    const { agenda } = this.sitting.place()!;
    const { done, inHand } = agenda;
    return (done.length + inHand.length / 2) / (done.length + wordsLeftIn(agenda));
  });
}
