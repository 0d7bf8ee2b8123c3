import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { HardWord, ProjectorView } from 'guess-the-word/classroom';
import { Confetti } from '../../../shared/board/confetti';
import { SayPipe } from '../../../core/languages/say-pipe';
import { hostMessages as host, messages as live, wallMessages as messages } from './messages';
import { pupilRanks, RankBars, teamRanks } from './rank-bars';

@Component({
  selector: 'app-podium',
  imports: [Confetti, RankBars, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <section class="winners">
      <h2>{{ m.podium | say }}</h2>
      <ol>
        @for (step of steps(); track step.place) {
          <li
            [class.first]="step.place === 1"
            [style.--place]="step.place"
            [style.--tied]="step.ranks.length"
          >
            <span class="medal" aria-hidden="true">{{ medals[step.place - 1] }}</span>
            <p class="names">
              @for (rank of step.ranks; track rank.id) {
                <strong
                  ><span aria-hidden="true">{{ rank.mascot }}</span
                  ><bdi>{{ rank.name | say }}</bdi></strong
                >
              }
            </p>
            <span class="step">
              <b>{{ step.place }}</b>
              {{ l.points({ count: step.ranks[0]!.points }) | say }}
            </span>
          </li>
        }
      </ol>
    </section>
    <div class="side" [hidden]="teams().length + view().hardest.length === 0">
      <app-rank-bars [heading]="h.teams" [ranks]="teams()" />
      @if (view().hardest.length > 0) {
        <section class="hardest">
          <h2>{{ m.hardest | say }}</h2>
          <dl>
            @for (hard of view().hardest; track hard.word) {
              <div class="row spread">
                <dt dir="auto" [lang]="view().settings.language">{{ hard.word }}</dt>
                <dd class="muted">{{ troubleWith(hard) | say }}</dd>
              </div>
            }
          </dl>
        </section>
      }
    </div>
    @for (side of [-30, 0, 30]; track side) {
      <app-confetti [style.--side]="side" />
    }
  `,
  styleUrl: './podium.css',
})
export class Podium {
  readonly view = input.required<ProjectorView>();

  protected readonly m = messages;
  protected readonly l = live;
  protected readonly h = host;
  protected readonly medals = ['🏆', '🥈', '🥉'];
  protected readonly teams = computed(() => teamRanks(this.view()));
  /** Those who are level share a step. */
  protected readonly steps = computed(() =>
    this.medals
      .map((_, at) => ({
        place: at + 1,
        ranks: pupilRanks(this.view()).filter(({ place }) => place === at + 1),
      }))
      .filter(({ ranks }) => ranks.length > 0),
  );

  protected troubleWith({ missed, played, mistakes }: HardWord) {
    return missed > 0
      ? messages.missedBy({ count: missed, total: played })
      : messages.meanMistakes({ mistakes: Math.round((mistakes / played) * 10) / 10 });
  }
}
