// Tells what kind of file this is, by its content and never by its name.
import { decode } from './decode';
import { parseJson } from './formats/json';
import { messages as formatMessages } from './formats/messages';
import { LIMITS } from './limits';
import { messages as m } from './messages';
import type { OfficeFile } from './office/open-office';
import type { ReadOptions } from './reading';
import { Refusal, refuse, tooLarge } from './refusal';
import type { ByteSource, ZipEntry } from './zip';

/** A file's text, its bytes, or the file itself. */
export type Source = Uint8Array | string | Blob;

export type OpenFile =
  | { format: 'text' | 'kvtml'; text: string; hasByteOrderMark: boolean }
  | { format: 'json'; text: string; json: object }
  | { format: 'apkg'; file: ByteSource; collection: ZipEntry }
  | OfficeFile;

const LEADING_COMMENTS = /^(?:(?:\/\/|#).*[\r\n]\s*){1,20}/;
/** Newest first: beside a newer one, `collection.anki2` only holds a note that asks to upgrade. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

const startOf = (bytes: Uint8Array, length: number) =>
  String.fromCharCode(...bytes.subarray(0, length));

export const isZip = (start: Uint8Array) => startOf(start, 4) === 'PK\x03\x04';

export async function openFile(source: Source, options: ReadOptions): Promise<OpenFile> {
  if (typeof source === 'string') {
    // A code unit takes one to three bytes.
    limitSize(source.length);
    if (source.length * 3 > LIMITS.fileBytes) limitSize(new TextEncoder().encode(source).length);
    return openText(source, source[0] === '\ufeff', options);
  }
  const file = byteSourceOf(source);
  if (isZip(await file.read(0, 4))) return openZip(file);
  limitSize(file.size);
  const bytes = await file.read(0, file.size);
  refuseForeign(bytes);
  return openText(decode(bytes, options.encoding), startOf(bytes, 3) === '\xef\xbb\xbf', options);
}

function limitSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new Refusal(tooLarge());
}

function byteSourceOf(source: Uint8Array | Blob): ByteSource {
  if (!('size' in source)) {
    return { size: source.length, read: async (start, end) => source.subarray(start, end) };
  }
  const read = async (start: number, end: number) => {
    try {
      return new Uint8Array(await source.slice(start, end).arrayBuffer());
    } catch {
      refuse('unreadable', m.cannotOpen);
    }
  };
  return { size: source.size, read };
}

async function openZip(file: ByteSource): Promise<OpenFile> {
  if (file.size > LIMITS.packageBytes) {
    const [megabytes, packageMegabytes] = [LIMITS.fileBytes, LIMITS.packageBytes].map(
      (bytes) => bytes / 2 ** 20,
    ) as [number, number];
    refuse('too-large', m.zipTooLarge({ megabytes, packageMegabytes }));
  }
  const { listZip } = await import('./zip');
  const entries = await listZip(file).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    refuse('damaged', m.damagedZip);
  });
  const [collection] = COLLECTIONS.flatMap((name) => entries.filter((one) => one.name === name));
  if (collection) return { format: 'apkg', file, collection };
  limitSize(file.size);
  const { openOffice } = await import('./office/open-office');
  return openOffice(byteSourceOf(await file.read(0, file.size)), entries);
}

/** Names a file that cannot be read as what it is, since no encoding would help. */
function refuseForeign(bytes: Uint8Array): void {
  if (startOf(bytes, 20).trimStart().startsWith('%PDF-')) refuse('unsupported', formatMessages.pdf);
  if (startOf(bytes, 4) !== '\xd0\xcf\x11\xe0') return;
  // Office's old container, which also wraps a locked .xlsx or .docx, names its parts in UTF-16.
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) refuse('unsupported', formatMessages.locked);
  refuse('unsupported', formatMessages[names.includes('WordDocument') ? 'oldWord' : 'oldExcel']);
}

function openText(text: string, hasByteOrderMark: boolean, options: ReadOptions): OpenFile {
  if (text.includes('\0')) refuse('binary', m.binary);
  const body = withoutFence(text.trim());
  if (body === '') refuse('empty', m.empty);
  if (/^(%PDF-|\{\\rtf|<!doctype html|<html)/i.test(body)) refuse('unsupported', m.page);
  if (/^<(\?xml|!DOCTYPE kvtml|kvtml)/.test(body)) {
    return { format: 'kvtml', text: body, hasByteOrderMark };
  }
  const json = parseJson(body.replace(LEADING_COMMENTS, ''), options);
  return json ? { format: 'json', text, json } : { format: 'text', text, hasByteOrderMark };
}

/** Text copied from a chat or from Markdown often comes inside a code fence. */
function withoutFence(text: string): string {
  if (!text.startsWith('```') || !text.endsWith('```')) return text;
  return text.slice(text.search(/[\r\n]/) + 1, -3).trim();
}
