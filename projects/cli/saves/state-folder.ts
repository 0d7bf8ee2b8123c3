import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Runtime } from '../runtime';

export function stateFolder(env: Runtime['env']): string {
  const usual = {
    win32: env['LOCALAPPDATA'],
    darwin: join(homedir(), 'Library', 'Application Support'),
  }[process.platform as string];
  const base = env['XDG_STATE_HOME'] || usual || join(homedir(), '.local', 'state');
  return env['HANGMAN_HOME'] || join(base, 'guess-the-word');
}
