import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from 'guess-the-word/words';
import type { Format } from '../format';
import { checksum } from './checksum';
import { linkError, type LinkError, type Noun } from './link-error';

export type Packed = { ok: true; text: string } | LinkError;
export type Unpacked<Value> = { ok: true; value: Value } | LinkError;

const CHECKSUM_BYTES = 4;
/** More than the largest value comes to, even if it does not compress at all. */
const MOST_CHARACTERS = 2 * LIMITS.linkBytes;
/** Deflate packs at most about 1000 to 1, so a bomb is stopped within 1 MB of the limit. */
const STEP = 1024;
/** Text that deflate may refer back to at no cost. Every link ever made needs it as it is. */
const dictionary = strToU8(
  '{"format":"challenge","version":1,"data":{"word":"","from":"","to":"","score":[0,0]}}' +
    '{"format":"class-result","version":1,"data":{"id":"","pupil":"","listId":"","listName":"",' +
    '"marks":[0,null,1,{"format":"class-link","version":1,"data":{"name":"","variant":"word-list",' +
    '"lives":null,"strictAccents":false,"hintOnRequest":true,"picture":"snowman","language":"en",' +
    '"entries":[{"word":"","hint":null},{"word":"","hint":""},{"word":"',
);

/** A value as letters and digits, unless `unpack` would refuse it. `noun` names it in messages. */
export function pack<Value>(format: Format<Value>, noun: Noun, value: Value): Packed {
  // What is packed is the value as a reader will see it: cleaned, and without stray fields.
  const read = format.read(format.write(value));
  if (!read.ok) return linkError('invalid', noun);
  const json = strToU8(JSON.stringify(format.write(read.value)));
  if (json.length > LIMITS.linkBytes) return linkError('too-large', noun);
  return { ok: true, text: seal(json) };
}

/** `tally` adds up the bytes unpacked, for a caller that reads many texts. */
export function unpack<Value>(
  format: Format<Value>,
  noun: Noun,
  text: string,
  tally = { bytes: 0 },
): Unpacked<Value> {
  if (text.length > MOST_CHARACTERS) return linkError('too-large', noun);
  let stored;
  try {
    const json = unseal(text, tally);
    if (json === null) return linkError('too-large', noun);
    stored = JSON.parse(json);
  } catch {
    return linkError('damaged', noun);
  }
  if (typeof stored?.format === 'string' && stored.format !== format.name) {
    return linkError('wrong-kind', noun);
  }
  const read = format.read(stored);
  return read.ok ? read : linkError(read.code, noun);
}

export function seal(json: Uint8Array): string {
  const deflated = deflateSync(json, { level: 9, dictionary });
  const bytes = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(bytes.buffer).setUint32(0, checksum(deflated));
  bytes.set(deflated, CHECKSUM_BYTES);
  return toLettersAndDigits(bytes);
}

/** Gives null as soon as the limit is passed, and throws if the text is damaged. */
function unseal(text: string, tally: { bytes: number }): string | null {
  const bytes = fromLettersAndDigits(text);
  const deflated = bytes.subarray(CHECKSUM_BYTES);
  if (new DataView(bytes.buffer).getUint32(0) !== checksum(deflated)) throw new Error('checksum');

  const decoder = new TextDecoder();
  let [json, size] = ['', 0];
  const inflater = new Inflate({ dictionary }, (chunk) => {
    size += chunk.length;
    tally.bytes += chunk.length;
    json += decoder.decode(chunk, { stream: true });
  });
  for (let from = 0; from < deflated.length; from += STEP) {
    inflater.push(deflated.subarray(from, from + STEP), from + STEP >= deflated.length);
    if (size > LIMITS.linkBytes) return null;
  }
  return json;
}

// Base64 without its signs. Chat apps turn `_a_` into italics and `--` into a dash, and leave a
// last `-` out of a link, so even the URL-safe alphabet would not arrive whole.
const ESCAPED = 'Z+/';

export function toLettersAndDigits(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

/** Skips all else, such as a line break or a full stop. Throws if what is left is not Base64. */
function fromLettersAndDigits(text: string): Uint8Array {
  const base64 = text
    .replace(/[^A-Za-z\d]+/g, '')
    .replace(/Z([012])/g, (_, place) => ESCAPED[place]!);
  return strToU8(atob(base64), true);
}
