import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { stumpState } from 'guess-the-word/solver';
import { SayPipe } from '../../core/languages/say-pipe';
import { messages } from './messages';
import { scoreOf } from './stump-match';
import { StumpRound } from './stump-round';
import { StumpSetup, type StumpChoice } from './stump-setup';
import { StumpStore } from './stump-store';

/** The player thinks of a word, and the coach guesses it. */
@Component({
  selector: 'app-stump-page',
  imports: [SayPipe, StumpRound, StumpSetup],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'page' },
  template: `
    <div class="row spread">
      <h1>{{ m.title | say }}</h1>
      @if (score(); as score) {
        <p class="badge">{{ m.score(score) | say }}</p>
      }
    </div>
    @let match = this.match();
    @if (match && !isChoosing()) {
      <app-stump-round [match]="match" [takesFocus]="hasActed()" (left)="choose(true)" />
    } @else if (match !== undefined) {
      <app-stump-setup
        [last]="match"
        [canGoBack]="isPlaying()"
        [takesFocus]="hasActed()"
        (chosen)="start($event)"
        (cancelled)="choose(false)"
      />
    }
  `,
  styles: '@media (min-height: 30.01rem) { :host { max-width: 38rem } }',
})
export class StumpPage {
  protected readonly m = messages;
  private readonly store = inject(StumpStore);
  protected readonly match = toSignal(this.store.match$);
  /** The last round stays stored until the next one starts. */
  protected readonly isChoosing = signal(false);
  protected readonly hasActed = signal(false);

  protected readonly score = computed(() => {
    const match = this.match();
    return match && scoreOf(match);
  });
  protected readonly isPlaying = computed(() => {
    const match = this.match();
    return !!match && stumpState(match.round) === 'playing';
  });

  protected choose(isChoosing: boolean): void {
    this.hasActed.set(true);
    this.isChoosing.set(isChoosing);
  }

  protected async start({ length, language }: StumpChoice): Promise<void> {
    this.hasActed.set(true);
    await this.store.start(length, language);
    this.choose(false);
  }
}
