import { createInterface, type Interface } from 'node:readline';
import type { Host } from '../host';
import type { Line } from './line';
import type { Printer } from './printer';

/** Reads standard input a line at a time. Null means its end, Ctrl+D or Ctrl+C. */
export class LineReader {
  private source?: { readline: Interface; lines: AsyncIterator<string> };
  private isClosed = false;
  /** Lines that have come in, less those that were asked for. */
  private waiting = 0;

  constructor(
    private readonly host: Host,
    private readonly out: Printer,
  ) {}

  /** Reads with no prompt and no echo. */
  async read(): Promise<string | null> {
    this.source ??= this.open(false);
    this.waiting--;
    const { done, value } = await this.source.lines.next();
    return done ? null : value;
  }

  async ask(prompt: Line): Promise<string | null> {
    const isTyped = Boolean(this.host.stdin.isTTY);
    const { readline } = (this.source ??= this.open(isTyped && this.out.isTerminal));
    const isLive = isTyped && this.waiting === 0 && !this.isClosed;
    if (isLive && readline.terminal) {
      readline.setPrompt(this.out.format(prompt));
      readline.prompt();
    } else {
      this.out.write(prompt);
    }
    const line = await this.read();
    // Piped and pasted lines are echoed, so that the output reads like a game that was typed.
    if (line === null || !(isLive && this.host.stdout.isTTY)) this.out.print(line ?? '');
    return line;
  }

  close(): void {
    if (!this.isClosed) this.source?.readline.close();
  }

  private open(terminal: boolean) {
    const { stdin: input, stdout } = this.host;
    const output = terminal ? stdout : undefined;
    const readline = createInterface({ input, output, terminal, crlfDelay: Infinity });
    readline.on('line', () => this.waiting++);
    readline.on('close', () => (this.isClosed = true));
    // Readline pauses its input on Ctrl+Z, and leaves it paused when the job comes back.
    readline.on('SIGCONT', () => readline.prompt(true));
    this.host.onInterrupt(() => this.close());
    // The iterator queues lines from now on. `question()` drops any that come between two calls.
    return { readline, lines: readline[Symbol.asyncIterator]() };
  }
}
