import { execFileSync } from 'node:child_process';
import type { ReadOptions } from 'guess-the-word/words';
import type { Cost } from './words-probe';

/** A header, and hints with accents and quoted commas. A million rows stay under the size limit. */
export function csv(rows: number): Uint8Array {
  const hints = ['Un árbol alto', '"Small, round"', 'It has a tail', 'A path in space'];
  const lines = Array.from({ length: rows }, (_, row) => {
    const word = (36 ** 5 + row * 1999).toString(36).padStart(6, 'x');
    return `w${word},${hints[row % hints.length]}`;
  });
  return new TextEncoder().encode(`word,hint\r\n${lines.join('\r\n')}\r\n`);
}

/** Peak memory can only rise, so each file is read by a fresh process, from its standard input. */
export function costOf(file: Uint8Array | string, options: ReadOptions = {}): Cost {
  const probe = ['--import', 'tsx', 'bench/words-probe.ts', JSON.stringify(options)];
  return JSON.parse(execFileSync(process.execPath, probe, { input: file, encoding: 'utf8' }));
}
