// The home page: one thing to play now, and every game with the player's record.
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { rxResource, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { variantTexts } from 'guess-the-word/engine';
import { learnPlanFormat } from 'guess-the-word/records';
import { map } from 'rxjs';
import { RecordStore } from '../../core/storage/record-store';
import { ClassServer } from '../../core/server/class-server';
import { languageName } from '../../core/lists/list-labels';
import { CodeForm } from '../../shared/join/code-form';
import { friendsMessages, messages as joinMessages } from '../../shared/join/messages';
import { MyWorkLink } from '../../shared/join/my-work-link';
import { messages as learnMessages } from '../../shared/learn/messages';
import { LearnNews } from './learn-news';
import { messages as common } from '../../core/browser/messages';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { emblemOf } from './emblems';
import { messages as m } from './messages';
import { nextUp, roundInProgress } from '../../shared/progress/next-up';
import { GameSummaries } from '../../core/progress/game-summaries';
import { Week } from '../../shared/progress/week';

@Component({
  selector: 'app-home-page',
  imports: [CodeForm, LearnNews, MyWorkLink, RouterLink, SayPipe, Week],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
})
export class HomePage {
  protected readonly m = m;
  protected readonly join = joinMessages;
  protected readonly f = friendsMessages;
  protected readonly learn = learnMessages;
  protected readonly appName = common.appName;
  protected readonly server = inject(ClassServer).info;
  protected readonly registry = inject(VariantRegistry);
  private readonly today = inject(Today).day;
  private readonly language = inject(Wording).language;
  private readonly source = inject(GameSummaries);
  protected readonly summaries = rxResource({
    params: this.today,
    stream: ({ params }) => this.source.watch(params),
  }).value;

  /** Learn's scheduler is too large for a first visit. */
  protected readonly hasLearnPlan = toSignal(
    inject(RecordStore)
      .watchAll(learnPlanFormat)
      .pipe(map(({ size }) => size > 0)),
  );
  protected readonly nextUp = computed(() => nextUp(this.summaries() ?? [], this.today()));
  protected readonly roundInProgress = computed(() => roundInProgress(this.summaries() ?? []));
  protected readonly date = computed(() =>
    formatDay(this.today(), this.language(), { weekday: 'long', day: 'numeric', month: 'long' }),
  );
  protected readonly daily = computed(() => {
    const summary = this.summaries()?.find(({ isDaily }) => isDaily);
    if (!summary) return undefined;
    const { statistics, underWayDay, language } = summary;
    const won = statistics.days.get(this.today());
    const state = won === undefined ? (underWayDay ? 'playing' : 'waiting') : won ? 'won' : 'lost';
    const earlier = underWayDay && underWayDay !== this.today() && this.dayName(underWayDay);
    const isForeign = summary.variant.languages && language !== this.language().split('-')[0];
    return {
      ...summary,
      isDone: won !== undefined && !earlier,
      heading: earlier ? m.unfinished({ day: earlier }) : m.today({ state }),
      languageName: isForeign ? languageName(language!, this.language()) : null,
    };
  });

  protected readonly games = computed(() =>
    this.summaries()?.map((summary) => ({
      ...summary,
      texts: variantTexts(summary.variant),
      emblem: emblemOf(summary.variant),
    })),
  );

  protected readonly moreWays = [
    { path: '/stump', name: m.stump, summary: m.stumpText },
    { path: '/lists', name: m.lists, summary: m.listsText },
  ];

  private dayName(day: string): string {
    return formatDay(day, this.language(), { day: 'numeric', month: 'long' });
  }
}
