import { inEnglish, type Message } from 'guess-the-word/engine';
import { checkOptions } from './check-options';
import { Collector, isAside } from './collector';
import { decode } from './decode';
import { isAnki, readAnki } from './formats/anki';
import { isZip, refuseForeign } from './formats/foreign';
import { parseJson, readJson } from './formats/json';
import { languageOf } from './language';
import { LIMITS } from './limits';
import { messages as m } from './messages';
import type { How, ReadError, Reading, ReadOptions, Skipped } from './reading';
import { readError, Refusal, refuse, tooLarge } from './refusal';
import { readText } from './text/read-text';

const LEADING_COMMENTS = /^(?:(?:\/\/|#).*[\r\n]\s*){1,20}/;

const PLAIN_TEXT: How = {
  format: 'text',
  layout: 'plain',
  separator: null,
  rowSeparator: null,
  header: false,
  columns: [],
  wordColumn: 1,
  hintColumn: 0,
  exampleColumn: 0,
  swap: false,
  sheets: [],
  sheet: null,
  sheetsRead: [],
  hiddenSheets: [],
  language: null,
  languageCandidates: [],
  hintLanguage: null,
};

/** Reads a word file of any kind. Its content decides the kind, never its name. */
export async function readWords(
  source: Uint8Array | string | Blob,
  options: ReadOptions = {},
): Promise<Reading | ReadError> {
  try {
    checkOptions(options);
    if (isTooLarge(source)) return tooLarge();
    options.onProgress?.(0);
    const found = new Collector(options);
    const how = await readFormat(await contentOf(source), options, found);
    options.onProgress?.(1);
    const language = languageOf(found.entries, how.language ?? null);
    return conclude(found, { ...PLAIN_TEXT, ...how, ...language, swap: options.swap ?? false });
  } catch (error) {
    if (error instanceof Refusal) return error.error;
    throw error;
  }
}

function isTooLarge(source: Uint8Array | string | Blob): boolean {
  if (typeof source !== 'string') {
    return ('size' in source ? source.size : source.length) > LIMITS.fileBytes;
  }
  // A code unit takes one to three bytes.
  if (source.length * 3 <= LIMITS.fileBytes) return false;
  return source.length > LIMITS.fileBytes || isTooLarge(new TextEncoder().encode(source));
}

async function contentOf(source: Uint8Array | string | Blob): Promise<Uint8Array | string> {
  if (typeof source === 'string' || !('size' in source)) return source;
  try {
    return new Uint8Array(await source.arrayBuffer());
  } catch {
    refuse('unreadable', m.cannotOpen);
  }
}

async function readFormat(
  content: Uint8Array | string,
  options: ReadOptions,
  found: Collector,
): Promise<Partial<How>> {
  if (typeof content !== 'string') {
    refuseForeign(content);
    if (isZip(content))
      return (await import('./office/read-office')).readOffice(content, options, found);
  }

  const text = typeof content === 'string' ? content : decode(content, options.encoding);
  if (text.includes('\0')) refuse('binary', m.binary);
  const body = withoutFence(text.trim());
  if (body === '') refuse('empty', m.empty);
  if (/^(%PDF-|\{\\rtf|<!doctype html|<html)/i.test(body)) {
    refuse('unsupported', m.page);
  }
  if (/^<(\?xml|!DOCTYPE kvtml|kvtml)/.test(body)) {
    const { readKvtml } = await import('./formats/kvtml');
    return readKvtml(body, options, found);
  }
  const json = parseJson(body.replace(LEADING_COMMENTS, ''), options);
  if (json) return readJson(json, options, found);
  return isAnki(body) ? readAnki(text, options, found) : readText(text, options, found);
}

/** Text copied from a chat or from Markdown often comes inside a code fence. */
function withoutFence(text: string): string {
  if (!text.startsWith('```') || !text.endsWith('```')) return text;
  return text.slice(text.search(/[\r\n]/) + 1, -3).trim();
}

function conclude(found: Collector, how: How): Reading | ReadError {
  const { entries, skipped, notes: noteTexts, suggestions, unlisted } = found;
  if (unlisted > 0) noteTexts.push(m.unlisted({ count: unlisted }));
  const account = { skipped, how, notes: noteTexts.map(inEnglish), noteTexts };
  if (entries.length > 0) return { ok: true, entries, sections: [], ...account, suggestions };
  return { ...readError('no-entries', whyNoEntries(skipped, how), ...suggestions), ...account };
}

function whyNoEntries(skipped: Skipped[], how: How): Message {
  if (how.swap && how.hintColumn === 0 && how.layout !== 'pairs') return m.noEntriesToSwap;
  const first = skipped.find(({ code }) => !isAside(code));
  if (first) return m.noEntriesBecause({ line: first.line, reason: first.text });
  return skipped.length > 0 ? m.onlyAsides : m.noEntries;
}
