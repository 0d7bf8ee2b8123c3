import { styleText } from 'node:util';
import type { Output, Runtime } from '../runtime';
import { spansOf, textOf, withDirection, type Line } from './line';

const PART_LENGTH = 5000;
// Control codes, and the codes that reorder or break the text around them.
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const escaped = (code: string) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** `JSON.stringify` leaves some control codes as they are. Escaping them changes no value. */
const jsonOf = (value: unknown) => JSON.stringify(value).replace(UNSAFE, escaped);
const harmless = (text: string) => text.replace(UNSAFE, (code) => (/\s/.test(code) ? ' ' : '�'));

/**
 * Writes to one stream. Colour is asked for by style and never by code, so every text can be made
 * harmless here, whether it came from a file, a guess or a plug-in.
 */
export class Printer {
  private readonly hasColour: boolean;
  private failure?: NodeJS.ErrnoException;
  readonly isTerminal: boolean;
  /** Resolves if the stream fails, as on a full disk. */
  readonly broken: Promise<unknown>;

  constructor(
    private readonly stream: Output,
    env: Runtime['env'],
  ) {
    this.isTerminal = Boolean(stream.isTTY) && env['TERM'] !== 'dumb';
    this.hasColour = this.isTerminal && !env['NO_COLOR'];
    this.broken = new Promise((resolve) => {
      stream.on('error', (error) => resolve((this.failure ??= error)));
    });
  }

  /** Waits until all is written, and gives the error if it could not be. */
  async flush(): Promise<NodeJS.ErrnoException | undefined> {
    if (this.stream.writableLength > 0 && !this.failure) {
      await new Promise((resolve) => this.stream.write('', resolve));
    }
    // A stream reports its error a moment after the write.
    await new Promise((resolve) => setImmediate(resolve));
    return this.failure;
  }

  /** The columns that text should keep within. */
  get width(): number {
    return Math.min(this.stream.columns || 80, 100);
  }

  format(line: Line): string {
    return spansOf(line)
      .map((span) => {
        if (typeof span === 'object' && 'code' in span) return span.code;
        const text = harmless(this.isTerminal ? withDirection(textOf(span)) : textOf(span));
        if (typeof span === 'string' || !this.hasColour) return text;
        return styleText(span.style, text, { validateStream: false });
      })
      .join('');
  }

  /** Writes part of a line. */
  write(line: Line): void {
    this.stream.write(this.format(line));
  }

  print(line: Line = ''): void {
    this.printAll([line]);
  }

  printAll(lines: readonly Line[]): void {
    this.stream.write(lines.map((line) => `${this.format(line).trimEnd()}\n`).join(''));
  }

  printJson(value: unknown): void {
    this.stream.write(`${jsonOf(value)}\n`);
  }

  /** Prints a list that may have millions of items a part at a time, to keep memory low. */
  async printLong<Item>(items: readonly Item[], draw: (part: Item[]) => Line[]): Promise<void> {
    for await (const part of this.partsOf(items)) this.printAll(draw(part));
  }

  /** The same for one JSON object, whose first key holds the list. */
  async printLongJson(key: string, items: readonly unknown[], rest: object): Promise<void> {
    let comma = '';
    this.stream.write(`{${jsonOf(key)}:[`);
    for await (const part of this.partsOf(items)) {
      this.stream.write(comma + jsonOf(part).slice(1, -1));
      comma = ',';
    }
    this.stream.write(`],${jsonOf(rest).slice(1)}\n`);
  }

  /** Replaces the unfinished line of a terminal. */
  overwrite(line: Line): void {
    this.stream.write(`\r\x1b[K${this.format(line)}`);
  }

  /** What `show` prints is gone afterwards, and cannot be scrolled back to. */
  async onOtherScreen<Result>(show: () => Promise<Result>): Promise<Result> {
    this.stream.write('\x1b[?1049h\x1b[H');
    try {
      return await show();
    } finally {
      this.stream.write('\x1b[?1049l');
    }
  }

  private async *partsOf<Item>(items: readonly Item[]): AsyncIterable<Item[]> {
    for (let from = 0; from < items.length && !(await this.flush()); from += PART_LENGTH) {
      yield items.slice(from, from + PART_LENGTH);
    }
  }
}
