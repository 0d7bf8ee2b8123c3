import type { Log } from 'guess-the-word/server';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';

const REPEAT_MILLISECONDS = 60_000;

/** Writes to standard error: JSON lines, or on a terminal the same as plain text. */
export function createLog(
  { err, runtime }: Terminal,
  isQuiet = false,
): Record<'info' | 'error', Log> {
  const logAt =
    (level: 'info' | 'error'): Log =>
    (event, details = {}) => {
      const time = runtime.now();
      if (!err.isTerminal) return err.printJson({ time, level, event, ...details });
      const pairs = Object.entries(details).map(([name, value]) => ` ${name}=${value}`);
      err.print([
        styled('dim', `${time.toTimeString().slice(0, 8)} `),
        styled(level === 'error' ? 'red' : 'cyan', event),
        ...pairs,
      ]);
    };

  const recent = new Set<string>();
  return {
    info: isQuiet ? () => undefined : logAt('info'),
    // A lost database fails every move, and is one piece of news.
    error(event, details) {
      const news = JSON.stringify([event, details]);
      if (recent.has(news)) return;
      recent.add(news);
      setTimeout(() => recent.delete(news), REPEAT_MILLISECONDS).unref();
      logAt('error')(event, details);
    },
  };
}
