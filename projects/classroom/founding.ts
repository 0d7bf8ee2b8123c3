import type { Founding } from './events';
import { deal, type Host } from './games';
import { problem, type Problem } from './problem';
import type { NewGame } from './protocol';
import { isClosingTime } from './teaching';

/** Deals a word on trial, so that the teacher is the one who hears of a list that cannot be played. */
export function found(
  game: NewGame,
  identity: { code: string; keyHash: string },
  host: Host,
): { ok: true; founding: Founding } | Problem {
  const { mode, list, seconds = null, teams = 0, closesAt = null } = game;
  if (mode === 'homework' && !isClosingTime(closesAt, host.now)) return problem('bad-closing-time');
  const trial = deal(list, [], host);
  if (!trial.ok) return trial;
  const pace =
    mode === 'live' ? { seconds, teams, closesAt: null } : { seconds: null, teams: 0, closesAt };
  const rules = { ...identity, mode, list, wordCount: trial.wordCount, ...pace };
  return { ok: true, founding: { at: host.now, rules } };
}
