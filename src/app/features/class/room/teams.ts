import type { Message } from 'guess-the-word/engine';
import { messages as m } from './messages';

/** In the order of the names in the message `team`. */
const MASCOTS = ['🦊', '🦉', '🐸', '🐝', '🐳', '🐼'];

export const mascotOf = (team: number | null) => (team === null ? '' : MASCOTS[team]!);
export const teamName = (team: number): Message => m.team({ team: String(team) });
export const teamsOf = (count: number) => Array.from({ length: count }, (_, team) => team);
