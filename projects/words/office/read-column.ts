import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { namesColumns } from '../table/header';
import type { Row } from '../table/table';
import { firstOf } from '../text/lines';
import { readText } from '../text/read-text';

/** One column is read as lines of text: it may be pairs, or CSV opened with the wrong separator. */
export function readColumn(
  rows: () => Iterable<Row>,
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  const pieces: string[] = [];
  let last = 1;
  for (const { line, cells } of rows()) {
    pieces.push('\n'.repeat(line - last), cells.join('').replace(/[\r\n\0]/g, ' '));
    last = line;
  }
  const isNamed = namesColumns(firstOf(rows(), 1)[0]?.cells ?? []);
  const header = options.header ?? (isNamed || undefined);
  return readText(pieces.join(''), { ...options, header }, found);
}
