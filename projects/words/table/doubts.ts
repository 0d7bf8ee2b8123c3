import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { messages } from '../messages';
import { most } from '../prose';
import type { Column, ReadOptions } from '../reading';
import { offer } from '../refusal';
import type { Choice } from './choose-columns';
import type { Top } from './header';
import { messages as m } from './messages';
import type { Table } from './table';

export function noteDoubts(
  { doubt }: Top,
  choice: Choice,
  options: ReadOptions,
  found: Collector,
): void {
  if (doubt) {
    const line = { line: doubt.line };
    const asHeader = offer(m.readAsHeader(line), { header: true });
    const asWord = offer(m.readAsWord(line), { header: false });
    if (doubt.mayBe === 'header') found.note(m.mayBeHeader(line), asHeader);
    else if (doubt.mayBe === 'title') found.note(m.mayBeTitle(line));
    else if (doubt.mayBe === 'entry') found.note(m.headerMayBeWord(line), asWord);
    else found.note(m.titleMayBeWord(line), asWord);
  }
  if (choice.isHintFirst && choice.hint && !options.swap) {
    found.note(m.hintsFirst({ number: choice.hint.number }), offer(m.swap, { swap: true }));
  }
}

export function noteUnused(
  columns: Column[],
  { word, hint, example, picture }: Choice,
  table: Table,
  found: Collector,
) {
  const unused = columns.filter(
    (column) => ![word, hint, example, picture].includes(column) && column.samples.length > 0,
  );
  if (unused.length === 0) return;
  const names = unused.map(({ number, name, samples }) =>
    name
      ? messages.namedColumn({ number, name })
      : m.sampledColumn({ number, sample: excerpt(samples[0]!, 20) }),
  );
  found.note(m.unused({ count: names.length, columns: names }));
  const spare = unused.find(({ number }) => !table.reserved?.includes(number - 1));
  if (spare && !hint) {
    found.suggest(offer(m.takeHints({ number: spare.number }), { hintColumn: spare.number }));
  }
}

/** Three or more columns of single words, all written alike, may be one list set out in a grid. */
export function noteGrid(columns: Column[], separator: string, found: Collector): void {
  const used = columns.filter(({ samples }) => samples.length > 0);
  const holdsWords = ({ name, samples }: Column) =>
    !name &&
    new Set(samples).size === samples.length &&
    most(samples, (text) => /^[\p{L}\p{M}'’-]+$/u.test(text));
  if (used.length > 2 && used.every(holdsWords)) {
    found.suggest(offer(m.everyCell, { layout: 'plain', separator }));
  }
}

/** Such a line may be a title, the rest of the hint above it, or typed with another separator. */
export function noteUnsplit(lines: number[], found: Collector): void {
  const listed = { count: lines.length, lines: lines.slice(0, 5).join(', ') };
  if (lines.length > 0) found.note(lines.length > 5 ? m.manyUnsplit(listed) : m.unsplit(listed));
}
