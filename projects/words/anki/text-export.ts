import type { Collector } from '../collector';
import { loadHtmlReader } from '../formats/html';
import type { How, ReadOptions } from '../reading';
import { MOST_COLUMNS, type Row } from '../table/table';
import { splitFields } from '../text/fields';
import { linesOf, prepare } from '../text/lines';
import { parseSeparator, SEPARATORS, takeCensus } from '../text/separators';
import { rowsOf } from '../text/text-table';
import { hasGap } from './cloze';
import { noteMedia, placeOfDeck, readNotes } from './notes';

const SETTING = /^# ?(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)/i;
const RESERVED = ['guid', 'notetype', 'deck', 'tags'];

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

  if (settings.has('html')) found.fromHtml = undefined;
  const fromHtml = valueOf('html') === 'true' ? await loadHtmlReader() : String;
  const deckColumn = Number(valueOf('deck column')) - 1;
  const lines = () => linesOf(text, [separator]);
  function* rows(): Generator<Row> {
    let [deck, place] = ['', placeOfDeck('')];
    for (const row of rowsOf(lines, separator)()) {
      const name = row.cells[deckColumn] ?? deck;
      if (name !== deck) [deck, place] = [name, placeOfDeck(name)];
      // Each row is new, and copying it would take a third of the reading's time.
      row.place = place;
      yield row;
    }
  }
  const table = { rows, reserved, names: options.header ? undefined : names };
  const how = readNotes(table, fromHtml, options, found);
  if (/\[sound:|<img/.test(text))
    noteMedia(
      Array.from(lines(), (line) => line.text),
      found,
    );
  return { ...how, format: 'anki', separator };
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
