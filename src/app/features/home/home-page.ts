import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { rxResource } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { variantTexts } from 'guess-the-word/engine';
import { ClassServer } from '../../core/server/class-server';
import { JoinCard } from './join-card';
import { LearnCard } from './learn-card';
import { messages as common } from '../../core/browser/messages';
import { SayPipe } from '../../core/languages/say-pipe';
import { formatDay, Today } from '../../core/browser/today';
import { Wording } from '../../core/languages/wording';
import { VariantRegistry } from '../../core/variants/variant-registry';
import { emblemOf } from './emblems';
import { messages as m } from './messages';
import { nextUp } from '../../shared/progress/next-up';
import { GameSummaries } from '../../core/progress/game-summaries';
import { Week } from '../../shared/progress/week';

/** The home page: one thing to play now, and every game with the player's record. */
@Component({
  selector: 'app-home-page',
  imports: [JoinCard, LearnCard, RouterLink, SayPipe, Week],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
})
export class HomePage {
  protected readonly m = m;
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

  protected readonly nextUp = computed(() => nextUp(this.summaries() ?? [], this.today()));
  protected readonly date = computed(() =>
    formatDay(this.today(), this.language(), { weekday: 'long', day: 'numeric', month: 'long' }),
  );
  protected readonly daily = computed(() => {
    const summary = this.summaries()?.find(({ isDaily }) => isDaily);
    if (!summary) return undefined;
    const won = summary.statistics.days.get(this.today());
    const unfinished = summary.underWayAt ? 'playing' : 'waiting';
    return { ...summary, state: won === undefined ? unfinished : won ? 'won' : 'lost' };
  });

  protected readonly games = computed(() =>
    this.summaries()?.map((summary) => ({
      ...summary,
      texts: variantTexts(summary.variant),
      emblem: emblemOf(summary.variant),
    })),
  );

  protected readonly moreWays = [
    { path: '/two-players', name: m.twoPlayers, summary: m.twoPlayersText },
    { path: '/stump', name: m.stump, summary: m.stumpText },
    { path: '/lists', name: m.lists, summary: m.listsText },
  ];
}
