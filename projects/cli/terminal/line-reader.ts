import { createInterface, type Interface } from 'node:readline';
import type { Runtime } from '../runtime';
import type { Line } from './line';
import type { Printer } from './printer';

const LONGEST_QUEUE = 1000;

/** Thrown where a line was awaited, if something else has happened first. */
export class Interrupted extends Error {}

/** Reads standard input a line at a time. Null means its end, Ctrl+D or Ctrl+C. */
export class LineReader {
  private readline?: Interface;
  /** Lines that came in before they were asked for. `question()` would drop them. */
  private readonly queue: string[] = [];
  private waiter?: { resolve(line: string | null): void; reject(error: Error): void };
  private isClosed = false;
  private livePrompt?: Line;
  private prefix: Line = '';

  constructor(
    private readonly runtime: Runtime,
    private readonly out: Printer,
  ) {}

  /** Reads with no prompt and no echo. */
  async read(): Promise<string | null> {
    this.readline ??= this.open(false);
    if (this.queue.length > 0 || this.isClosed) return this.queue.shift() ?? null;
    this.readline.resume();
    try {
      return await new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
    } finally {
      this.waiter = this.livePrompt = undefined;
    }
  }

  async ask(prompt: Line): Promise<string | null> {
    const isTyped = Boolean(this.runtime.stdin.isTTY);
    const readline = (this.readline ??= this.open(isTyped && this.out.isTerminal));
    const isLive = isTyped && this.queue.length === 0 && !this.isClosed;
    if (isLive && readline.terminal) this.showPrompt((this.livePrompt = prompt));
    else this.out.write(prompt);

    let line: string | null = null;
    try {
      return (line = await this.read());
    } finally {
      // Piped and pasted lines are echoed, so that the output reads like a game that was typed.
      if (line === null || !(isLive && this.runtime.stdout.isTTY)) this.out.print(line ?? '');
    }
  }

  /** For something that changes while the player types, such as a clock. Only a terminal shows it. */
  showBeforePrompt(prefix: Line): void {
    this.prefix = prefix;
    if (this.livePrompt) this.showPrompt(this.livePrompt);
  }

  interrupt(): void {
    if (this.livePrompt) {
      // What is half typed must not become the answer to the next question.
      this.readline!.write(null, { ctrl: true, name: 'e' });
      this.readline!.write(null, { ctrl: true, name: 'u' });
    }
    this.waiter?.reject(new Interrupted());
  }

  close(): void {
    if (!this.isClosed) this.readline?.close();
  }

  private showPrompt(prompt: Line): void {
    this.readline!.setPrompt(this.out.format(this.prefix) + this.out.format(prompt));
    this.readline!.prompt(true);
  }

  private open(terminal: boolean): Interface {
    const { stdin: input, stdout } = this.runtime;
    const output = terminal ? stdout : undefined;
    const readline = createInterface({ input, output, terminal, crlfDelay: Infinity });
    readline.on('line', (line) => {
      if (this.waiter) this.waiter.resolve(line);
      // A pipe can be far faster than the game.
      else if (this.queue.push(line) > LONGEST_QUEUE) readline.pause();
      this.waiter = undefined;
    });
    readline.on('close', () => {
      this.isClosed = true;
      this.waiter?.resolve(null);
    });
    readline.on('error', () => this.close());
    // Readline pauses its input on Ctrl+Z, and leaves it paused when the job comes back.
    readline.on('SIGCONT', () => readline.prompt(true));
    this.runtime.onInterrupt(() => this.close());
    return readline;
  }
}
