import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PupilView } from 'guess-the-word/classroom';
import { messages as pupil } from '../../pupil/messages';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { messages } from './messages';

/** A pupil's own words at the end. Only a leader is told a place. */
@Component({
  selector: 'app-seat-summary',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let seat = view();
    <span class="prize" aria-hidden="true">{{ medals[(seat.place ?? 0) - 1] ?? '🎉' }}</span>
    <h2>{{ m.thanks({ name: seat.name }) | say }}</h2>
    @if (seat.place; as place) {
      <strong>{{ m.place({ place }) | say }}</strong>
    }
    @if (seat.marks.length > 0) {
      <p>{{ p.total({ count: guessed(), total: seat.marks.length }) | say }}</p>
      <ul class="row" [attr.aria-label]="p.yourWords | say">
        @for (one of seat.marks; track $index) {
          @let isMissed = one.mark === null;
          <li class="notice" [class]="isMissed ? 'error' : 'success'">
            <span role="img" [attr.aria-label]="(isMissed ? p.missed : p.guessed) | say">{{
              isMissed ? '✗' : '✓'
            }}</span>&ngsp;<bdi [lang]="seat.settings.language">{{ one.word }}</bdi>
          </li>
        }
      </ul>
    }
    @if (seat.mode === 'homework') {
      @if (!seat.isDone) {
        <strong>{{ m.closed | say }}</strong>
      }
      @if (seat.marks.length > 0) {
        <p class="muted">{{ m.handedIn | say }}</p>
      }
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
  readonly view = input.required<PupilView>();

  protected readonly m = messages;
  protected readonly p = pupil;
  protected readonly medals = ['🥇', '🥈', '🥉'];
  protected readonly guessed = computed(
    () => this.view().marks.filter(({ mark }) => mark !== null).length,
  );
}
