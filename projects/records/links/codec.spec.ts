import fc from 'fast-check';
import { LIMITS } from 'guess-the-word/words';
import * as v from 'valibot';
import { defineFormat } from '../format';
import { checksum } from './checksum';
import { pack, seal, unpack, toLettersAndDigits } from './codec';
import { anyText, forged, sealed, SEEDED, textOf } from './spec-helpers/samples';

const note = defineFormat('note', v.string());
const write = (value) => pack(note, 'class link', value);
const read = (text) => unpack(note, 'class link', text);
const sample = textOf(write('The quick brown fox jumps over the lazy dog'));

test('the checksum is FNV-1a', () => {
  expect(checksum(Buffer.from('foobar'))).toBe(0xbf9cf968);
});

test('any value comes back from letters and digits alone', () => {
  fc.assert(
    fc.property(anyText, (value) => {
      const text = textOf(write(value));
      expect(text).toMatch(/^[A-Za-z\d]+$/);
      expect(read(text)).toEqual({ ok: true, value });
    }),
    SEEDED,
  );
});

test('the value shows neither in the text nor in its Base64', () => {
  expect(sample + Buffer.from(sample, 'base64').toString('latin1')).not.toMatch(/quick|fox/i);
});

test.each([`${sample}.`, `(${sample})`, `${sample.slice(0, 9)}\r\n ${sample.slice(9)}`])(
  'skips what a message adds: %j',
  (text) => expect(read(text)).toEqual(read(sample)),
);

test('a text cut at any place, or with any one character changed, is damaged', () => {
  // The last character has bits to spare.
  for (let place = 0; place < sample.length - 1; place++) {
    const other = sample[place] === 'a' ? 'b' : 'a';
    expect(read(sample.slice(0, place)).code).toBe('damaged');
    expect(read(sample.slice(0, place) + other + sample.slice(place + 1)).code).toBe('damaged');
  }
});

test.each([
  ['newer', forged('note', 'hello', 2), /newer release/],
  ['wrong-kind', forged('other', 'hello'), /not a class link/],
  ['damaged', forged('note', 42), /damaged/],
  ['damaged', sealed(null), /damaged/],
  ['damaged', seal(Buffer.from('['.repeat(500_000))), /damaged/],
  ['too-large', 'a'.repeat(2 * LIMITS.linkBytes + 1), /1 MB/],
  ['too-large', seal(Buffer.alloc(20 * LIMITS.linkBytes)), /1 MB/],
])('refusal %#: %s', (code, text, message) => {
  expect(read(text)).toMatchObject({ ok: false, code, message: expect.stringMatching(message) });
});

test('the writer and the reader take exactly 1 MB, and refuse a byte more', () => {
  const largest = 'a'.repeat(LIMITS.linkBytes - JSON.stringify(note.write('')).length);
  expect(read(textOf(write(largest))).value).toHaveLength(largest.length);
  expect(write(`${largest}a`).code).toBe('too-large');
  expect(read(forged('note', `${largest}a`)).code).toBe('too-large');
});

test('any text, and any bytes behind a good checksum, are refused without a crash', () => {
  const checked = fc.uint8Array({ maxLength: 3000, size: 'max' }).map((bytes) => {
    const sum = Buffer.alloc(4);
    sum.writeUint32BE(checksum(bytes));
    return toLettersAndDigits(Buffer.concat([sum, bytes]));
  });
  fc.assert(
    fc.property(fc.oneof(anyText, fc.base64String(), checked), (text) => {
      expect(read(text).code).toBe('damaged');
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
