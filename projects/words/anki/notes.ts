// Anki's notes, from a text export or a package: fields of HTML, cloze gaps, sound and decks.
import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { HtmlReader } from '../formats/html';
import type { How, ReadOptions } from '../reading';
import { readTable } from '../table/read-table';
import type { Place, Row, Table } from '../table/table';
import { firstOf } from '../text/lines';
import { gapsOf, hasGap, withGapsFilled } from './cloze';
import { messages as m } from './messages';

const LONGEST_FIELD = 1_000_000;
const SOUND = /\[(?:sound:|anki:play:)[^[\]]*\]/g;

const isOcclusion = (cell: string) => cell.includes('::image-occlusion:');

export function placeOfDeck(name: string): Place {
  // eslint-disable-next-line no-control-regex -- the newest packages part a deck's path with it
  return { labels: name.split(/::|\x1f/, 10).flatMap((label) => excerpt(label) || []) };
}

/** Reads notes that have the same fields. */
export function readNotes(
  notes: Pick<Table, 'rows' | 'names' | 'reserved'>,
  fromHtml: HtmlReader,
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  // A cell this long is beyond the limits, even if most of it is a picture.
  const plain = (cell: string) =>
    cell.length > LONGEST_FIELD || !/[<&[]/.test(cell) ? cell : fromHtml(cell.replace(SOUND, ' '));
  let hasCloze = false;
  const table: Table = {
    ...notes,
    *rows() {
      for (const row of notes.rows()) {
        yield row.cells.some(isOcclusion) ? { ...row, aside: 'occlusion' } : row;
      }
    },
    isCards: true,
    textOf: (cell) => withGapsFilled(plain(cell)),
    clozeOf(cell) {
      if (!hasGap(cell)) return undefined;
      hasCloze = true;
      return gapsOf(plain(cell));
    },
  };
  const wordColumn = options.wordColumn ?? clozeColumn(table.rows(), options);
  const how = readTable(table, { ...options, wordColumn }, found);
  const cloze = hasCloze && options.hintColumn === undefined;
  if (cloze) found.note(m.cloze);
  return { ...how, cloze };
}

/** Its sentences would otherwise be taken for the hints of another column. */
function clozeColumn(rows: Iterable<Row>, { hintColumn }: ReadOptions): number | undefined {
  const columns = firstOf(rows, 100).map(({ cells }) => cells.findIndex(hasGap) + 1);
  return columns.find((column) => column > 0 && column !== hintColumn);
}

/** Says how many of the notes had sound or pictures. */
export function noteMedia(notes: Iterable<string>, found: Collector): void {
  let [sounds, pictures] = [0, 0];
  for (const note of notes) {
    if (note.includes('[sound:')) sounds++;
    if (note.includes('<img')) pictures++;
  }
  const kinds = !pictures ? 'sounds' : !sounds ? 'pictures' : 'both';
  if (sounds + pictures > 0) found.note(m.mediaLeftOut({ kinds, sounds, pictures }));
}
