// The columns of a table that say which week, group or deck a row belongs to.
import { hasLetter } from 'guess-the-word/engine';
import { excerpt } from '../clean-text';
import { isSentence, most } from '../prose';
import type { Column } from '../reading';
import { meaningOf } from '../table/column-names';
import { countDistinct, type Place } from '../table/table';
import {
  groupIn,
  headingPeriod,
  isColour,
  isGroupName,
  isTermOrSeason,
  periodNamed,
} from './labels';

export interface LabelColumn {
  column: Column;
  kind: 'term' | 'period' | 'group' | 'topic';
}

const KINDS: LabelColumn['kind'][] = ['term', 'topic', 'period', 'group'];
const TOPIC_NAME = /^(topic|theme|category|section|deck|tema|thema|thème|kategorie|categoría)$/i;
/** A program may write a whole number as `1.0`, and an input method in wide digits. */
const countIn = (text: string) => /^(\d{1,3}[a-z]?)(?:[.,]0+)?$/i.exec(text.normalize('NFKC'))?.[1];
const isCount = (text: string) => countIn(text) !== undefined;
const runs = (texts: string[]) => texts.filter((text, at) => text !== texts[at - 1]).length;

/** In the order in which they make up a section's name. */
export function labelColumnsOf(columns: Column[], sparse: Set<Column>): LabelColumn[] {
  const used = columns.filter(({ samples }) => samples.length > 0);
  const found = used.flatMap((column): LabelColumn[] => {
    const kind = kindOf(column, sparse.has(column), used.length);
    return kind ? [{ column, kind }] : [];
  });
  if (found.length === used.length) return [];
  const hasPeriod = found.some(({ kind }) => kind === 'period');
  // Without a header, colours beside the weeks are groups. A topic there only describes its week.
  const colours = used.filter(({ name, samples }) => hasPeriod && !name && samples.every(isColour));
  return found
    .filter(({ kind }) => kind !== (hasPeriod ? 'topic' : 'term'))
    .concat(colours.slice(0, 1).map((column) => ({ column, kind: 'group' })))
    .sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}

function kindOf(column: Column, isSparse: boolean, count: number): LabelColumn['kind'] | undefined {
  const { samples } = column;
  const name = column.name ?? '';
  const repeats = countDistinct(samples) < samples.length;
  if (
    /^(half[ -]?)?term$/i.test(name) &&
    samples.every((one) => isCount(one) || isTermOrSeason(one))
  ) {
    return 'term';
  }
  if (periodNamed(name))
    return repeats || samples.every(isCount) || areLabels(samples) ? 'period' : undefined;
  if (isGroupName(name))
    return repeats || isSparse || samples.every(isColour) ? 'group' : undefined;
  if (TOPIC_NAME.test(name)) {
    // As the only other column, it gives the hints.
    const isSorted =
      runs(samples) === countDistinct(samples) && countDistinct(samples) <= samples.length / 2;
    return isSorted && count > 2 && !isSparse ? 'topic' : undefined;
  }
  if (name && meaningOf(name)?.role !== 'other') return undefined;
  if (areLabels(samples) && (repeats || isSparse || count > 2 || column.number === 1))
    return 'period';
  return repeats && samples.every(groupIn) ? 'group' : undefined;
}

const areLabels = (samples: string[]) => samples.every(headingPeriod);

/** Gives each row's place. An empty cell says the same as the one above, as a merged cell does. */
export function placeReader(labelColumns: LabelColumn[]): (cells: string[]) => Place {
  const above = labelColumns.map(() => '');
  let place: Place = { labels: [] };
  return (cells) => {
    const texts = labelColumns.map(
      ({ column }, at) => cells[column.number - 1]?.trim() || above[at]!,
    );
    if (texts.every((text, at) => text === above[at])) return place;
    Object.assign(above, texts);
    const labels = labelColumns.map(({ column, kind }, at) => {
      const text = excerpt(texts[at]!);
      if (!isCount(text) || !column.name) return text;
      const unit = (kind === 'period' && periodNamed(column.name)) || column.name.toLowerCase();
      return `${unit[0]!.toUpperCase()}${unit.slice(1)} ${countIn(text)}`;
    });
    const group = labels[labelColumns.findIndex(({ kind }) => kind === 'group')];
    place = {
      labels: labels.filter(Boolean),
      group: group ? (groupIn(group) ?? group) : undefined,
    };
    return place;
  };
}

/** A column that holds nothing but words of its row's section, one to a cell or several. */
export interface WordColumn {
  column: Column;
  group?: string;
}

export const BETWEEN_WORDS = /[,;\t\n|]/;

const isList = (text: string) => {
  const pieces = text.split(BETWEEN_WORDS).map((piece) => piece.trim());
  return pieces.length > 2 && !most(pieces, isSentence);
};

/** Set where a row holds a whole week: `Week 1,badge,hedge,fudge`, or a column for each group. */
export function wordColumnsOf(
  columns: Column[],
  labelColumns: LabelColumn[],
  rows: string[][],
): WordColumn[] | undefined {
  if (!labelColumns.some(({ kind }) => kind === 'period')) return undefined;
  const free = columns.filter((column) => !labelColumns.some((label) => label.column === column));
  const groups = free.filter(({ name }) => name && (groupIn(name) || isColour(name)));
  if (groups.length > 1) {
    return groups.map((column) => ({ column, group: groupIn(column.name!) ?? column.name! }));
  }
  const isWords = ({ name }: Column) => meaningOf(name ?? '')?.role === 'word';
  const numbered = free.filter((column) => isWords(column) && /\d/.test(column.name!));
  if (numbered.length > 1) return numbered.map((column) => ({ column }));

  const placeOf = placeReader(labelColumns);
  if (countDistinct(rows.map((cells) => placeOf(cells).labels.join())) < rows.length)
    return undefined;
  const holdsLists = ({ number }: Column) =>
    most(rows, (cells) =>
      isList(cells.slice(number - 1, number < columns.length ? number : undefined).join('\t')),
    );
  const unnamed = free.filter(
    (column) =>
      (!column.name || isWords(column)) &&
      most(column.samples, (text) => hasLetter(text) && !isSentence(text)),
  );
  const lists = [...free.filter(isWords), ...free.toReversed()].find(holdsLists);
  const chosen = unnamed.length > 2 ? unnamed : lists && [...new Set([...unnamed, lists])];
  return chosen?.map((column) => ({ column }));
}
