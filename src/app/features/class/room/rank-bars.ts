import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { messages } from './messages';
import { mascotOf, teamName } from './teams';

/** A pupil or a team among the leaders. */
export interface Rank {
  id: string;
  name: Text;
  mascot: string;
  points: number;
  place: number;
}

export function pupilRanks({ leaders }: ProjectorView): Rank[] {
  return leaders.map((leader) => ({ ...leader, mascot: mascotOf(leader.team) }));
}

export function teamRanks({ leadingTeams }: ProjectorView): Rank[] {
  return leadingTeams.map(({ team, ...rank }) => ({
    ...rank,
    id: String(team),
    name: teamName(team),
    mascot: mascotOf(team),
  }));
}

@Component({
  selector: 'app-rank-bars',
  imports: [SayPipe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[hidden]': 'ranks().length === 0' },
  template: `
    <h2>{{ heading() | say }}</h2>
    <ol>
      @for (rank of ranks(); track rank.id) {
        <li
          [class.first]="rank.place === 1"
          [style.--share]="rank.points / (ranks()[0]!.points || 1)"
          [style.--row]="$index"
        >
          <b>{{ rank.place }}</b>
          <span class="name"
            >{{ rank.mascot }}&ngsp;<bdi>{{ rank.name | say }}</bdi></span
          >
          <span>{{ l.points({ count: rank.points }) | say }}</span>
        </li>
      }
    </ol>
  `,
  styleUrl: './rank-bars.css',
})
export class RankBars {
  readonly heading = input.required<Text>();
  readonly ranks = input.required<readonly Rank[]>();

  protected readonly l = messages;
}
