import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { HardWord, ProjectorView } from 'guess-the-word/classroom';
import { Confetti } from '../../../shared/board/confetti';
import { SayPipe } from '../../../core/languages/say-pipe';
import { hostMessages as host, messages as live, wallMessages as messages } from './messages';
import { pupilRanks, RankBars, teamRanks } from './rank-bars';

const STEPS = 3;

@Component({
  selector: 'app-podium',
  imports: [Confetti, RankBars, SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <section class="winners">
      <h2>{{ m.podium | say }}</h2>
      <ol>
        @for (rank of winners(); track rank.id) {
          <li [class.first]="rank.place === 1" [style.--place]="rank.place">
            <span class="medal" aria-hidden="true">{{ medals[rank.place - 1] }}</span>
            <strong
              >{{ rank.mascot }}&ngsp;<bdi>{{ rank.name | say }}</bdi></strong
            >
            <span class="step">
              <b>{{ rank.place }}</b>
              {{ l.points({ count: rank.points }) | say }}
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
    <app-confetti />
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
  protected readonly winners = computed(() =>
    pupilRanks(this.view()).filter(({ place }) => place <= STEPS),
  );

  protected troubleWith({ missed, played, mistakes }: HardWord) {
    return missed > 0
      ? messages.missedBy({ count: missed, total: played })
      : messages.meanMistakes({ mistakes: Math.round((mistakes / played) * 10) / 10 });
  }
}
