import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { formatScore, type MatchView, type Variant } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { Wording } from '../../../core/languages/wording';
import { messages } from './messages';
import { pointsOf } from './final-score';

@Component({
  selector: 'app-team-scores',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': 'teams().length === 0' },
  template: `
    <ul [attr.aria-label]="m.teams | say" [class.final]="isFinal()">
      @for (team of teams(); track $index) {
        @let hasTurn = team.hasTurn && !isFinal();
        <li [attr.aria-current]="hasTurn || null">
          <span class="turn" aria-hidden="true">{{ hasTurn ? '●' : '' }}</span>
          <bdi>{{ team.name }}</bdi>
          &ngsp;<strong dir="ltr">{{ scoreOf(team) }}</strong>
          @if (isFinal()) {
            &ngsp;<small class="muted">{{
              m.guessed({ won: team.won, rounds: team.rounds }) | say
            }}</small>
          }
        </li>
      }
    </ul>
    @if (!isFinal() && playing(); as team) {
      <p class="visually-hidden" role="status">{{ m.toPlay({ team }) | say }}</p>
    }
  `,
  styleUrl: './team-scores.css',
})
export class TeamScores {
  readonly teams = input.required<MatchView['players']>();
  readonly variant = input.required<Variant>();
  readonly isFinal = input(false);

  protected readonly m = messages;
  private readonly language = inject(Wording).language;
  protected readonly playing = computed(() => this.teams().find(({ hasTurn }) => hasTurn)?.name);

  protected scoreOf(team: MatchView['players'][number]): string {
    return formatScore(pointsOf(team, this.variant()), this.variant().scoring, this.language());
  }
}
