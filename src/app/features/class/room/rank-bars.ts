import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { ProjectorView } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { SayPipe } from '../../../core/languages/say-pipe';
import { characterOf } from './characters';
import { messages, wallMessages } from './messages';
import { mascotOf, teamName } from './teams';

/** A pupil or a team among the leaders. */
export interface Rank {
  id: string;
  name: Text;
  mascot: string;
  points: number;
  place: number;
  climbed: number;
}

export function pupilRanks({ leaders }: Pick<ProjectorView, 'leaders'>): Rank[] {
  return leaders.map((leader) => ({ ...leader, mascot: characterOf(leader) }));
}

export function teamRanks({ leadingTeams }: ProjectorView): Rank[] {
  return leadingTeams.map(({ team, ...rank }) => ({
    ...rank,
    climbed: 0,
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
    @if (heading(); as heading) {
      <h2>{{ heading | say }}</h2>
    }
    <ol>
      @for (rank of ranks(); track rank.id) {
        <li
          [class.first]="rank.place === 1"
          [style.--share]="rank.points / (ranks()[0]!.points || 1)"
          [style.--climbed]="rank.climbed"
        >
          <b>{{ rank.place }}</b>
          <span class="name"
            >{{ rank.mascot }}&ngsp;<bdi>{{ rank.name | say }}</bdi></span
          >
          @if (rank.climbed > 0) {
            <span role="img" [attr.aria-label]="w.climbed({ count: rank.climbed }) | say"
              >▲{{ rank.climbed }}</span
            >
          }
          <span>{{ l.points({ count: rank.points }) | say }}</span>
        </li>
      }
    </ol>
  `,
  styleUrl: './rank-bars.css',
})
export class RankBars {
  readonly heading = input<Text>();
  readonly ranks = input.required<readonly Rank[]>();

  protected readonly l = messages;
  protected readonly w = wallMessages;
}
