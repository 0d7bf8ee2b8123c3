import type { Text } from 'guess-the-word/engine';
import type { How } from 'guess-the-word/words';
import type { Choice } from '../fields/select-field';
import type { ReadChoices } from './background-reader';
import { messages as m } from './messages';

const listed = (labels: Record<string, Text>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const LAYOUTS = listed({
  plain: m.plainLayout,
  table: m.tableLayout,
  pairs: m.pairsLayout,
  several: m.severalLayout,
});

export const OTHER_SEPARATOR = 'other';
export const SEPARATORS = listed({
  '': m.noSeparator,
  '\t': m.tabCharacter,
  ',': m.comma,
  ';': m.semicolon,
  '|': m.verticalBar,
  ':': m.colon,
  ' ': m.spaceCharacter,
  [OTHER_SEPARATOR]: m.otherSeparator,
});

/** Columns that were chosen mean nothing once the file is cut up in another way. */
export const ANY_COLUMNS = {
  wordColumn: undefined,
  hintColumn: undefined,
  exampleColumn: undefined,
};

/** What the user chose, or else what the reader found. */
export function separatorOf(choices: ReadChoices, how?: How): string {
  return choices.separator ?? how?.separator ?? '';
}

export function layoutOf(choices: ReadChoices, how?: How): string {
  const layout = choices.layout ?? how?.layout ?? 'plain';
  const separator = choices.layout ? choices.separator : how?.separator;
  return layout === 'plain' && separator ? 'several' : layout;
}

export function withLayout(layout: string, choices: ReadChoices, how?: How): ReadChoices {
  const separator = separatorOf(choices, how) || undefined;
  const rest = { ...choices, ...ANY_COLUMNS };
  if (layout === 'table') return { ...rest, layout, separator };
  if (layout === 'pairs') return { ...rest, layout, separator: undefined };
  const between = layout === 'several' ? (separator ?? ',') : undefined;
  return { ...rest, layout: 'plain', separator: between, swap: undefined };
}

export function withSeparator(separator: string, choices: ReadChoices, how?: How): ReadChoices {
  if (separator === '') return withLayout('plain', choices, how);
  const layout = choices.layout && layoutOf(choices, how) === 'several' ? 'plain' : undefined;
  return { ...choices, ...ANY_COLUMNS, layout, separator };
}

/** The columns of the words and of the hints, as the preview shows them: after any swap. */
export function columnsOf({ wordColumn, hintColumn, swap }: How): [word: number, hint: number] {
  return swap && hintColumn ? [hintColumn, wordColumn] : [wordColumn, hintColumn];
}

/** Choosing the other's column makes the two change places. */
export function withColumn(
  role: 'word' | 'hint',
  column: number,
  choices: ReadChoices,
  how: How,
): ReadChoices {
  const [word, hint] = columnsOf(how);
  const [wordColumn, hintColumn] =
    role === 'word'
      ? [column, column === hint ? word : hint]
      : [column === word ? hint || undefined : word, column];
  const exampleColumn = column === how.exampleColumn ? 0 : choices.exampleColumn;
  return { ...choices, wordColumn, hintColumn, exampleColumn, swap: undefined };
}
