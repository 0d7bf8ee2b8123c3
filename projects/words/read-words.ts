import { inEnglish, type Message } from 'guess-the-word/engine';
import { isAnki, readAnki } from './anki/text-export';
import { checkOptions } from './check-options';
import { Collector, isAside } from './collector';
import { loadCautiousHtmlReader } from './formats/html';
import { readJson } from './formats/json';
import { languageOf } from './language';
import { messages as m } from './messages';
import { readDocument } from './office/read-document';
import { readWorkbook } from './office/read-workbook';
import { openFile, type OpenFile, type Source } from './open-file';
import type { How, ReadError, Reading, ReadOptions, Skipped } from './reading';
import { readError, Refusal } from './refusal';
import { chooseSections } from './sections/choose';
import { readText } from './text/read-text';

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
  source: Source,
  options: ReadOptions = {},
): Promise<Reading | ReadError> {
  try {
    checkOptions(options);
    options.onProgress?.(0);
    const found = new Collector(options);
    const file = await openFile(source, options);
    const how = { format: file.format, ...(await readFormat(file, options, found)) };
    options.onProgress?.(1);
    return conclude(found, how, options);
  } catch (error) {
    if (error instanceof Refusal) return error.error;
    throw error;
  }
}

async function readFormat(
  file: OpenFile,
  options: ReadOptions,
  found: Collector,
): Promise<Partial<How>> {
  switch (file.format) {
    case 'text':
      found.isLiteral = isOwnExport(file);
      if (found.isLiteral) return readText(file.text, options, found);
      if (!options.keepHtml) found.fromHtml = await loadCautiousHtmlReader(file.text);
      return (isAnki(file.text) ? readAnki : readText)(file.text, options, found);
    case 'json':
      if (!options.keepHtml) found.fromHtml = await loadCautiousHtmlReader(file.text);
      return readJson(file.json, options, found);
    case 'kvtml':
      return (await import('./formats/kvtml')).readKvtml(file.text, options, found);
    case 'apkg':
      return (await import('./anki/package')).readPackage(file, options, found);
    case 'docx':
      return readDocument(file.blocks, options, found);
    default:
      return readWorkbook(file.sheets, options, found);
  }
}

/** What `writeWords` wrote holds no markup and no headings, whatever its words look like. */
function isOwnExport({ text, hasByteOrderMark }: { text: string; hasByteOrderMark: boolean }) {
  return hasByteOrderMark && /^\ufeff?"word( \([\w-]+\))?","hint[" ]/.test(text);
}

function conclude(found: Collector, read: Partial<How>, options: ReadOptions): Reading | ReadError {
  const { entries, sections, skipped, how: chosen } = chooseSections(found, read, options);
  const language = languageOf(entries, read.language ?? null);
  const how = { ...PLAIN_TEXT, ...read, ...chosen, ...language, swap: options.swap ?? false };
  if (how.hintLanguage === how.language) how.hintLanguage = null;
  const { notes: noteTexts, suggestions, unlisted } = found;
  if (unlisted > 0) noteTexts.push(m.unlisted({ count: unlisted }));
  const account = { skipped, how, notes: noteTexts.map(inEnglish), noteTexts };
  if (entries.length > 0) return { ok: true, entries, sections, ...account, suggestions };
  return { ...readError('no-entries', whyNoEntries(skipped, how), ...suggestions), ...account };
}

function whyNoEntries(skipped: Skipped[], how: How): Message {
  if (how.swap && how.hintColumn === 0 && how.layout !== 'pairs') return m.noEntriesToSwap;
  const first = skipped.find(({ code }) => !isAside(code));
  if (first) return m.noEntriesBecause({ line: first.line, reason: first.text });
  return skipped.length > 0 ? m.onlyAsides : m.noEntries;
}
