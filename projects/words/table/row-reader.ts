import type { Collector } from '../collector';
import { isPicture, PICTURE_COLUMN } from '../picture';
import { LIST_MARKER, most } from '../prose';
import type { Column, ReadOptions } from '../reading';
import { BETWEEN_WORDS, type WordColumn } from '../sections/label-columns';
import type { Choice } from './choose-columns';
import { isFilled, type Row, type Table } from './table';

/** Gives the function that turns a row's cells into entries. */
export function rowReader(
  { joiner, textOf = String, clozeOf }: Table,
  width: number,
  { word, hint, example, picture }: Choice,
  options: ReadOptions,
  found: Collector,
): (row: Row) => void {
  const choosesHint = options.hintColumn === undefined && options.layout !== 'plain';
  const cellOf = (cells: string[], { number }: Column) => {
    const takesRest = joiner && number === width && cells.length > number;
    return textOf(
      takesRest ? joinRest(cells.slice(number - 1), joiner) : (cells[number - 1] ?? ''),
    );
  };
  const pictureOf = (cells: string[]) => {
    const cell = picture && cellOf(cells, picture).trim();
    return picture?.name === PICTURE_COLUMN || (cell && isPicture(cell)) ? cell : undefined;
  };

  const isNumbered =
    !found.isLiteral &&
    word.samples.length > 1 &&
    most(word.samples, (text) => LIST_MARKER.test(text));

  return ({ line, cells, category, example: below }) => {
    let clue = hint && cellOf(cells, hint);
    if (category && choosesHint && !clue?.trim()) clue = category;
    const cloze = clozeOf?.(cells[word.number - 1] ?? '');
    const extras = { picture: pictureOf(cells), example: example ? cellOf(cells, example) : below };
    if (!cloze) {
      const text = cellOf(cells, word);
      return found.add(line, isNumbered ? text.replace(LIST_MARKER, '') : text, clue, extras);
    }

    // A note that is nothing but its gap has no sentence.
    if (choosesHint && cloze.sentence.trim() !== cloze.words[0]?.trim()) clue = cloze.sentence;
    for (const gap of cloze.words) found.add(line, gap, clue, extras);
  };
}

/** The same for rows that hold several words and no hints. The last column takes the rest. */
export function wordsReader(
  { textOf = String }: Table,
  width: number,
  columns: WordColumn[],
  found: Collector,
): (row: Row) => void {
  return ({ line, cells, place }) => {
    for (const { column, group } of columns) {
      if (group) found.outline.enter({ labels: [...(place?.labels ?? []), group], group });
      const own = cells.slice(column.number - 1, column.number < width ? column.number : undefined);
      for (const word of own.flatMap((cell) => textOf(cell).split(BETWEEN_WORDS))) {
        if (isFilled(word)) found.add(line, word.replace(LIST_MARKER, ''));
      }
    }
  };
}

function joinRest(cells: string[], joiner: string): string {
  return cells.slice(cells.findIndex(isFilled), cells.findLastIndex(isFilled) + 1).join(joiner);
}
