import { excerpt } from './clean-text';
import { messages as m } from './messages';
import { offer, refuse } from './refusal';

const JUDGED_BYTES = 2000;
/** Cyrillic, Greek, Hebrew and Arabic. */
const OTHER_SCRIPTS = ['windows-1251', 'windows-1253', 'windows-1255', 'windows-1256'];

const readAs = (encoding: string, name = encoding) =>
  offer(m.readInEncoding({ encoding: name }), { encoding });

/** Nothing is guessed. The bytes are looked at only to give advice that will work. */
export function decode(bytes: Uint8Array, encoding = 'utf-8'): string {
  const decoder = decoderFor(encoding);
  const name = decoder.encoding.toUpperCase();
  let text: string | undefined;
  try {
    // Without `stream`, Node 20 reads windows-1252 as Latin-1, and loses œ, ’ and €.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    // The cause is named below.
  }
  const start = bytes.subarray(0, JUDGED_BYTES);
  const utf16 = utf16Of(start);
  if (utf16 && utf16 !== decoder.encoding) {
    const label = utf16 === 'utf-16le' ? 'utf-16' : utf16;
    refuse('binary', m.utf16({ encoding: name, label }), readAs(label, label.toUpperCase()));
  }
  if (text !== undefined) return text;
  if (bytes.includes(0)) refuse('binary', m.binary);

  // Western European words are mostly plain letters, and windows-1252 makes rubbish of others.
  const isWestern = !hasRuns(start);
  const offers = (isWestern ? ['windows-1252'] : OTHER_SCRIPTS).map((label) => readAs(label));
  refuse('encoding', (isWestern ? m.notText : m.notWesternText)({ encoding: name }), ...offers);
}

/** Most bytes beyond ASCII follow another, as in a script that has no Latin letters. */
function hasRuns(bytes: Uint8Array): boolean {
  const high = bytes.filter((byte) => byte > 0x7f).length;
  return bytes.filter((byte, at) => byte > 0x7f && bytes[at - 1]! > 0x7f).length > high * 0.6;
}

/** The byte order, by its mark or by the zero beside each line break, if this is UTF-16 text. */
function utf16Of(start: Uint8Array): string | undefined {
  if (start[0]! < 0xfe && !start.includes(0)) return undefined;
  return ['utf-16le', 'utf-16be'].find((order) => {
    const text = new TextDecoder(order, { ignoreBOM: true }).decode(start, { stream: true });
    // eslint-disable-next-line no-control-regex -- text has none of these, and a picture has many
    if (/[\0-\x08\ufffd\ufffe]/.test(text)) return false;
    if (text[0] === '\ufeff') return true;
    // Without a mark, each line break or each letter has its zero. One stray zero is not enough.
    return start.filter((byte) => byte === 0).length > 1 && /\n|^[ -\xff]+$/.test(text);
  });
}

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    refuse('bad-option', m.badEncoding({ name: excerpt(encoding, 40) }));
  }
}
