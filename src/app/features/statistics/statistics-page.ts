// Statistics: each game's record, the weeks, the milestones and the words still missed.
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { rxResource, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { reviewFormat } from 'guess-the-word/records';
import { nextUp } from '../../shared/progress/next-up';
import { GameSummaries } from '../../core/progress/game-summaries';
import { Picture } from '../../shared/picture/picture';
import { RecordStore } from '../../core/storage/record-store';
import { SayPipe } from '../../core/languages/say-pipe';
import { Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { Bars, type Bar } from './bars';
import { bestsOf } from './bests';
import { GameCard } from './game-card';
import { messages as m } from './messages';
import { Milestones } from './milestones';
import { MissedWords } from './missed-words';
import { stillMissed, weeksOf } from './progress';

const MOST_WEEKS = 8;

@Component({
  selector: 'app-statistics-page',
  imports: [Bars, GameCard, Milestones, MissedWords, Picture, RouterLink, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './statistics-page.html',
  styleUrl: './statistics-page.css',
})
export class StatisticsPage {
  protected readonly m = m;
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;
  private readonly source = inject(GameSummaries);
  private readonly reviews = toSignal(inject(RecordStore).watchAll(reviewFormat));
  protected readonly summaries = rxResource({
    params: this.today,
    stream: ({ params }) => this.source.watch(params),
  }).value;

  /** The daily game first. */
  protected readonly played = computed(() =>
    (this.summaries() ?? [])
      .filter(({ results }) => results.length > 0)
      .sort((one, other) => Number(other.isDaily) - Number(one.isDaily)),
  );
  protected readonly results = computed(() =>
    this.played()
      .flatMap(({ results }) => results)
      .sort((one, other) => one.finishedAt - other.finishedAt),
  );
  protected readonly nextUp = computed(() => nextUp(this.summaries() ?? [], this.today()));
  protected readonly missed = computed(() => stillMissed(this.results()));
  protected readonly bests = computed(() => bestsOf(this.played(), this.language()));

  protected readonly weeks = computed(() =>
    weeksOf(this.results(), this.today(), MOST_WEEKS).map(({ weeksAgo, played, won }): Bar => ({
      label: m.weeksAgo({ count: weeksAgo }),
      length: won / (played || 1),
      figure: played > 0 ? m.wonOf({ won, played }) : '–',
    })),
  );

  protected readonly skillAndLuck = computed(() => {
    const reviews = this.results().flatMap(
      ({ id, assisted }) => (!assisted && this.reviews()?.get(id)) || [],
    );
    const guesses = reviews.reduce((sum, review) => sum + review.guesses, 0);
    if (guesses === 0) return [];
    const share = reviews.reduce((sum, review) => sum + review.goodGuesses, 0) / guesses;
    const [lucky, count] = [reviews.filter(({ luck }) => luck > 0).length, reviews.length];
    return [
      { text: m.skill({ share }), share },
      { text: m.luck({ lucky, count }), share: lucky / count },
    ];
  });
}
