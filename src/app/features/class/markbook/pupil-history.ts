import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { firstOf, shareOf, type Markbook, type PupilRow, type Try } from 'guess-the-word/records';
import { SayPipe } from '../../../core/languages/say-pipe';
import { DayPipe } from '../day-pipe';
import { messages as common } from '../messages';
import { messages } from './messages';

/** One pupil's assignments in order, each as a bar with a mark at the class's average. */
@Component({
  selector: 'app-pupil-history',
  imports: [DayPipe, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './pupil-history.html',
  styleUrl: './pupil-history.css',
  host: { class: 'card stack', role: 'region', 'aria-labelledby': 'over-time' },
})
export class PupilHistory {
  readonly markbook = input.required<Markbook>();
  readonly pupil = input.required<PupilRow>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly weeks = computed(() => {
    const { assignments, pupils, hasRoster } = this.markbook();
    return assignments
      .map((assignment, at) => ({
        assignment,
        tries: this.pupil().tries[at]!,
        average: shareOf(firstOf(pupils.map(({ tries }) => tries[at]!))),
      }))
      .filter(({ tries }) => hasRoster || tries.length > 0);
  });

  protected missedIn({ words }: Try): string[] {
    return [...words].filter(([, { mark }]) => mark === null).map(([word]) => word);
  }
}
