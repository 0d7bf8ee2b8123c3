import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { readTable } from '../table/read-table';
import { MOST_COLUMNS, type Row } from '../table/table';
import { splitFields } from '../text/fields';
import { firstOf, linesOf, prepare } from '../text/lines';
import { parseSeparator, SEPARATORS, takeCensus } from '../text/separators';
import { rowsOf } from '../text/text-table';
import { gapsOf, hasGap, withGapsFilled } from './cloze';
import { messages as m } from './messages';

const SETTING = /^# ?(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)/i;
const RESERVED = ['guid', 'notetype', 'deck', 'tags'];

const LONGEST_FIELD = 1_000_000;

const SOUND = /\[(?:sound:|anki:play:)[^[\]]*\]/g;
const HIDDEN = /<(style|script|rt|rp)\b[^<]*<\/\1>/gi;
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol|tr|td|th|hr|h\d|img)\b[^<>]*>/gi;
const TAG = /<[/!a-z][^<>]*>/gi;

/** The `#key:value` lines at the top of the file. */
function settingsOf(text: string): Map<string, string> {
  const settings = new Map<string, string>();
  for (const line of text.trimStart().split(/[\r\n]/, 100)) {
    if (!/^(#|```|\s*$)/.test(line)) break;
    const [, key, value] = SETTING.exec(line) ?? [];
    if (key) settings.set(key.toLowerCase(), value!);
  }
  return settings;
}

export function isAnki(text: string): boolean {
  // An older export has no settings, but a cloze note still shows what it is.
  return settingsOf(text).size > 0 || hasGap(/.*/.exec(text.slice(0, 5000))![0]);
}

/** Anki's “Notes in Plain Text” and “Cards in Plain Text”. */
export async function readAnki(
  source: string,
  options: ReadOptions,
  found: Collector,
): Promise<Partial<How>> {
  const text = prepare(source);
  const settings = settingsOf(text);
  // A spreadsheet pads the settings with separators, as it does every short row.
  const valueOf = (key: string) => /^\s*(\w+)/.exec(settings.get(key) ?? '')?.[1]?.toLowerCase();
  const declared = valueOf('separator') ?? settings.get('separator')?.[0];
  const separator = options.separator
    ? parseSeparator(options.separator)
    : separatorOf(text, declared && parseSeparator(declared));

  const names = splitFields(settings.get('columns') ?? '', separator, MOST_COLUMNS);
  const reserved = RESERVED.flatMap((name) => {
    const column = Number(valueOf(`${name} column`)) - 1;
    if (!(column >= 0 && column < MOST_COLUMNS)) return [];
    names[column] ||= name;
    return [column];
  });

  const fromHtml = valueOf('html') === 'true' ? await loadHtmlReader() : String;
  // A cell this long is beyond the limits, even if most of it is a picture.
  const plain = (cell: string) =>
    cell.length > LONGEST_FIELD ? cell : fromHtml(cell.replace(SOUND, ' '));
  const textOf = (cell: string) => withGapsFilled(plain(cell));
  let hasCloze = false;
  const clozeOf = (cell: string) => {
    if (!hasGap(cell)) return undefined;
    hasCloze = true;
    return gapsOf(plain(cell));
  };

  const rows = rowsOf(() => linesOf(text, [separator]), separator);
  const table = {
    rows,
    reserved,
    textOf,
    clozeOf,
    isCards: true,
    names: options.header ? undefined : names,
  };
  const wordColumn = options.wordColumn ?? clozeColumn(rows(), options);
  const how = readTable(table, { ...options, wordColumn }, found);
  const cloze = hasCloze && options.hintColumn === undefined;
  if (cloze) found.note(m.cloze);
  return { ...how, format: 'anki', separator, cloze };
}

/** Its sentences would otherwise be taken for the hints of another column. */
function clozeColumn(rows: Iterable<Row>, { hintColumn }: ReadOptions): number | undefined {
  const columns = firstOf(rows, 100).map(({ cells }) => cells.findIndex(hasGap) + 1);
  return columns.find((column) => column > 0 && column !== hintColumn);
}

/** A spreadsheet may have saved the file again, with a separator that the setting does not name. */
function separatorOf(text: string, declared: string | undefined): string {
  const censusOf = (candidates: readonly string[]) =>
    takeCensus(() => linesOf(text, candidates), candidates);
  if (declared && censusOf([declared]).commonest) return declared;
  // A gap has colons of its own, and its sentence may have commas, each with a space after it.
  const besideGaps = /,(?![ \d])/.test(text) ? ['\t', ';', '|', ','] : ['\t', ';', '|'];
  const census = censusOf(hasGap(text) ? besideGaps : SEPARATORS);
  const isOnMost = census.commonest && census.commonest.lines > census.total / 2;
  return isOnMost ? census.commonest!.separator : (declared ?? '\t');
}

/** What comes out is only ever shown as text, so this need not be a sanitiser. */
async function loadHtmlReader(): Promise<(html: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (html) => decodeHTML(html.replace(HIDDEN, '').replace(BREAKING_TAG, ' ').replace(TAG, ''));
}
