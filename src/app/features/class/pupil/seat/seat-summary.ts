import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { PupilView } from 'guess-the-word/classroom';
import { filter, switchMap } from 'rxjs';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { VariantRegistry } from '../../../../core/variants/variant-registry';
import { MyWorkLink } from '../../../../shared/join/my-work-link';
import { messages as common } from '../../messages';
import { messages as pupil } from '../messages';
import { messages } from './messages';
import type { SeatClient } from './seat-client';

/** A pupil's own words at the end. Only a leader is told a place. */
@Component({
  selector: 'app-seat-summary',
  imports: [MyWorkLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let seat = view();
    @let score = seat.score;
    <span class="prize" aria-hidden="true">{{ medals[(seat.place ?? 0) - 1] ?? '🎉' }}</span>
    <h2>{{ m.thanks({ name: seat.name }) | say }}</h2>
    @if (seat.place; as place) {
      <strong>{{ m.place({ place }) | say }}</strong>
    }
    @if (seat.attempt > 1) {
      <span class="badge">{{ c.tryNumber({ number: seat.attempt }) | say }}</span>
    }
    @if (score.of > 0) {
      <p>{{ p.total({ count: score.right, total: score.of }) | say }}</p>
      @if (countsTries()) {
        <p>{{ p.firstTime({ count: score.rightFirstTime }) | say }}</p>
      }
    }
    <ng-content />
    @if (marks(); as marks) {
      <ul class="row" [hidden]="marks.length === 0" [attr.aria-label]="p.yourWords | say">
        @for (one of marks; track $index) {
          @let isMissed = one.mark === null;
          <li class="notice" [class]="isMissed ? 'error' : 'success'">
            <span role="img" [attr.aria-label]="(isMissed ? p.missed : p.guessed) | say">{{
              isMissed ? '✗' : '✓'
            }}</span>&ngsp;<bdi [lang]="seat.settings.language">{{ one.word }}</bdi>
          </li>
        }
      </ul>
      @if (score.of > marks.length) {
        <p>{{ m.wordsLeft({ count: score.of - marks.length }) | say }}</p>
      }
    }
    @if (seat.mode === 'homework') {
      @if (!seat.isDone) {
        <strong>{{ m.closed | say }}</strong>
      }
      @if (marks()?.length) {
        <p class="muted">{{ m.handedIn | say }}</p>
      }
    }
    <app-my-work-link />
    @if (seat.isDone && !seat.isGuest && seat.phase !== 'ended') {
      <button type="button" aria-describedby="again" (click)="client().playAgain()">
        {{ p.playAgain | say }}
      </button>
      <small id="again" class="muted">{{ m.firstGoCounts | say }}</small>
    }
  `,
  styles: `
    .prize {
      font-size: 4.5rem;
      line-height: 1.1;
    }
    h2 {
      max-width: 100%;
      font-size: 1.9rem;
      overflow-wrap: anywhere;
    }
    ul {
      gap: 0.4rem;
      justify-content: center;
      padding: 0;
      font-weight: 800;
      list-style: none;
      overflow-wrap: anywhere;
    }
  `,
})
export class SeatSummary {
  readonly client = input.required<SeatClient>();
  readonly view = input.required<PupilView>();

  protected readonly m = messages;
  protected readonly p = pupil;
  protected readonly c = common;
  protected readonly medals = ['🥇', '🥈', '🥉'];
  private readonly registry = inject(VariantRegistry);
  protected readonly countsTries = computed(
    () => this.registry.find(this.view().settings.variant)?.marksSpelling,
  );
  /** A view comes with each new connection, so an answer that was lost is asked for again. */
  protected readonly marks = toSignal(
    toObservable(this.view).pipe(
      switchMap(() => this.client().myMarks()),
      filter((marks) => marks !== null),
    ),
  );
}
