import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { LIMITS } from './limits';
import { read, skippedOf } from './spec-helpers/read';

it.each(['a', 'я', '𝒶', 'e\u0301', 'q\u0301'])('counts %s as one character', async (letter) => {
  const word = letter.repeat(LIMITS.wordCharacters);
  const hint = letter.repeat(LIMITS.hintCharacters);
  const reading = await read(`${word},a\n${word}a,a\nb,${hint}\nc,${hint}a`);
  expect(reading.entries).toHaveLength(2);
  expect(skippedOf(reading)).toEqual([
    [2, 'long-word'],
    [4, 'long-hint'],
  ]);
});

it('lists only so many skipped lines, and counts the rest', async () => {
  const { skipped, notes } = await read('a\n'.repeat(LIMITS.skippedLines + 2));
  expect(skipped).toHaveLength(LIMITS.skippedLines);
  expect(notes).toEqual(['Also skipped, but not listed: 1 more line.']);
});

it('holds each size limit just under and just over, with capped memory and time', () => {
  const script = join(__dirname, 'spec-helpers/try-limits.ts');
  const output = execFileSync(
    process.execPath,
    ['--max-old-space-size=512', '--import', 'tsx', script],
    { encoding: 'utf8', timeout: 240_000 },
  );
  expect(JSON.parse(output)).toEqual({
    file: ['ok', 'too-large'],
    text: ['ok', 'too-large'],
    unpacked: ['ok', 'too-large'],
    unpackedWithLyingHeaders: ['ok', 'too-large'],
    cells: ['ok', 'too-large'],
    depth: ['ok', 'too-large'],
    sheets: ['ok', 'too-large'],
    notes: ['ok', 'too-large'],
    database: ['damaged', 'too-large'],
    nodes: ['ok', 'too-large'],
  });
}, 250_000);
