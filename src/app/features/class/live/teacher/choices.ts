import { LIMITS } from 'guess-the-word/classroom';
import type { Choice } from '../../../../shared/fields/select-field';
import { teamsOf } from '../teams';
import { messages as m } from './messages';

export const CLOCKS: Choice[] = [
  { value: '', label: m.noClock },
  ...[15, 30, 45, 60, 90, 120, 300].map((count) => ({
    value: String(count),
    label: m.seconds({ count }),
  })),
];

export const TEAM_COUNTS: Choice[] = [
  { value: '', label: m.noTeams },
  ...teamsOf(LIMITS.teams + 1)
    .slice(2)
    .map((count) => ({ value: String(count), label: String(count) })),
];

/** From a `datetime-local` field, which speaks local time. */
export const timeIn = (field: string) => (field ? new Date(field).getTime() : null);

export function asField(time: number | null): string {
  if (time === null) return '';
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length);
}
