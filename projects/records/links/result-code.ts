import { cleanText, LIMITS } from 'guess-the-word/words';
import { classResultFormat, type ClassResult } from './class-result';
import { pack, unpack, type Packed, type Unpacked } from './codec';
import { linkError } from './link-error';
import { messages } from './messages';

const NOUN = 'result code';
const [START, END] = ['GTW-', '-END'];
/** What mail and chat put inside a long word: line breaks, quote marks and invisible hyphens. */
const WRAPPING = '[\\s>=\\u00ad\\u200b]{0,20}';
const wrapped = (marker: string) => [...marker].join(WRAPPING);
const MARKERS = new RegExp(`(${wrapped(START)})|${wrapped(END)}`, 'g');
const MOST_CODES = 10_000;
const MOST_BYTES = 4 * LIMITS.linkBytes;
const QUOTED_CHARACTERS = 40;

/** `near` quotes the text where the code begins, which often names its sender. */
export type FoundCode = Unpacked<ClassResult> & { near: string };

export function writeResultCode(result: ClassResult): Packed {
  const packed = pack(classResultFormat, NOUN, result);
  return packed.ok ? { ok: true, text: START + packed.text + END } : packed;
}

/** Finds every code in a text, such as a whole chat or a mail, in the order that they stand. */
export function readResultCodes(text: string): FoundCode[] {
  const found: FoundCode[] = [];
  const tally = { bytes: 0 };
  for (const { at, body } of candidatesIn(text)) {
    const near = quote(text, at);
    // Each code is within its own limit, but together they could still fill the memory.
    if (found.length === MOST_CODES || tally.bytes > MOST_BYTES) {
      return [...found, { ...linkError('too-large', NOUN, messages.tooManyCodes), near }];
    }
    const read =
      body === null ? linkError('damaged', NOUN) : unpack(classResultFormat, NOUN, body, tally);
    found.push({ ...read, near });
  }
  return found;
}

/** The text between each pair of markers. A marker alone is a code that was cut, with no body. */
function* candidatesIn(text: string): Generator<{ at: number; body: string | null }> {
  let open: { at: number; from: number } | null = null;
  for (const { 0: marker, 1: start, index } of text.matchAll(MARKERS)) {
    if (start) {
      if (open) yield { at: open.at, body: null };
      open = { at: index, from: index + marker.length };
    } else if (open) {
      yield { at: open.at, body: text.slice(open.from, index) };
      open = null;
    } else if (/[A-Za-z\d]{12}$/.test(text.slice(Math.max(index - 12, 0), index))) {
      // Without so long a word before it, this is only prose such as WEEK-END.
      yield { at: index, body: null };
    }
  }
  if (open) yield { at: open.at, body: null };
}

function quote(text: string, at: number): string {
  const before = text.slice(Math.max(at - QUOTED_CHARACTERS, 0), at);
  return cleanText(before.slice(before.lastIndexOf('\n') + 1) + text.slice(at, at + 12));
}
