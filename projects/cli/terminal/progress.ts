import type { Text } from 'guess-the-word/engine';
import { messages as m } from '../messages';
import type { Terminal } from './terminal';

const QUIET_MILLISECONDS = 500;
const LOG_SECONDS = 5;
const BAR_WIDTH = 20;

/**
 * Shows long work on standard error. A terminal gets one line that changes, and a log gets a line
 * for each tenth of the work, or every few seconds.
 */
export class Progress {
  private readonly startedAt: number;
  private fraction?: number;
  private shown?: { tenth: number; seconds: number };

  constructor(
    private readonly work: Text,
    private readonly terminal: Terminal,
  ) {
    this.startedAt = terminal.runtime.now().getTime();
  }

  readonly update = (fraction: number): void => {
    this.fraction = fraction;
    this.show(false);
  };

  /** The work goes on, but is no further. */
  readonly tick = (): void => this.show(true);

  end(): void {
    if (this.terminal.err.isTerminal && this.shown) this.terminal.err.overwrite('');
  }

  private show(withTime: boolean): void {
    const { work, fraction, shown } = this;
    const { err, runtime, say } = this.terminal;
    const elapsed = runtime.now().getTime() - this.startedAt;
    if (elapsed < QUIET_MILLISECONDS) return;

    const seconds = Math.round(elapsed / 1000);
    const percent = Math.floor(100 * (fraction ?? 0));
    const tenth = Math.floor(percent / 10);
    const isNews = !shown || tenth > shown.tenth || seconds >= shown.seconds + LOG_SECONDS;
    if (isNews) this.shown = { tenth, seconds };

    const sentence =
      fraction === undefined ? m.elapsed : withTime ? m.progressWithTime : m.progress;
    const text = say(sentence({ work, percent, seconds }));
    if (err.isTerminal) err.overwrite(fraction === undefined ? text : `${barOf(fraction)} ${text}`);
    else if (isNews) err.print(text);
  }
}

const barOf = (fraction: number) =>
  '█'.repeat(Math.floor(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
