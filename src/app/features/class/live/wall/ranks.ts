import type { ProjectorView } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { mascotOf, teamName } from '../teams';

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
