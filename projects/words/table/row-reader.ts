import type { Collector } from '../collector';
import { isPicture, PICTURE_COLUMN } from '../picture';
import type { Column, ReadOptions } from '../reading';
import type { Choice } from './choose-columns';
import { isFilled, type Table } from './table';

/** Gives the function that turns a row's cells into entries. */
export function rowReader(
  { joiner, textOf = String, clozeOf, category }: Table,
  width: number,
  { word, hint, picture }: Choice,
  options: ReadOptions,
  found: Collector,
): (line: number, cells: string[]) => void {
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

  return (line, cells) => {
    let clue = hint && cellOf(cells, hint);
    if (category && choosesHint && !clue?.trim()) clue = cells[category];
    const cloze = clozeOf?.(cells[word.number - 1] ?? '');
    if (!cloze) return found.add(line, cellOf(cells, word), clue, pictureOf(cells));

    // A note that is nothing but its gap has no sentence.
    if (choosesHint && cloze.sentence.trim() !== cloze.words[0]?.trim()) clue = cloze.sentence;
    for (const gap of cloze.words) found.add(line, gap, clue, pictureOf(cells));
  };
}

function joinRest(cells: string[], joiner: string): string {
  return cells.slice(cells.findIndex(isFilled), cells.findLastIndex(isFilled) + 1).join(joiner);
}
