import type { Collector } from '../collector';
import { LIST_MARKER } from '../prose';
import type { How, ReadOptions } from '../reading';
import { withHeadings } from '../sections/headings';
import { namesColumns } from '../table/header';
import { readTable } from '../table/read-table';
import { commasGroupDigits, countedWords, hunspellWords } from './annotated';
import { noteSeparators } from './doubts';
import { isQuotedWhole, splitFields, unquote } from './fields';
import { readLabelled } from './labelled';
import {
  countLines,
  declaredSeparator,
  firstOf,
  linesOf,
  prepare,
  rewritten,
  type Lines,
} from './lines';
import { readBlocks, withLongHints } from './long-hints';
import { markdownTable } from './markdown';
import { messages as m } from './messages';
import { holdsListsOnLines, rowSeparatorOf, withLabelsApart, withRowsAsLines } from './one-line';
import { readLines, readFields } from './read-list';
import { nameSeparator, parseSeparator, SEPARATORS, takeCensus, type Census } from './separators';
import { textTable } from './text-table';

const JUDGED_LINES = 1000;

/** Reads a plain list, pairs of lines, or a table with any separator. */
export function readText(source: string, options: ReadOptions, found: Collector): Partial<How> {
  const { isLiteral } = found;
  let text = prepare(source);
  const named = options.separator ? parseSeparator(options.separator) : declaredSeparator(text);
  found.lastLine = countLines(text);
  const outlined = (separators: readonly string[]): Lines => {
    const lines = () => linesOf(text, separators);
    return isLiteral ? lines : withHeadings(withLabelsApart(lines), (line) => line.text);
  };
  const known = named ? undefined : readKnownShape(outlined([]), options, found);
  if (known) return known;
  const candidates = named ? [named] : SEPARATORS.filter((separator) => text.includes(separator));

  const rowSeparator = options.rowSeparator
    ? parseSeparator(options.rowSeparator)
    : rowSeparatorOf(text, candidates, options);
  if (rowSeparator) text = withRowsAsLines(text, rowSeparator);

  const mayJoin = !isLiteral && !rowSeparator && (options.layout ?? 'table') === 'table';
  const whole = mayJoin ? withLongHints(outlined(candidates), candidates) : outlined(candidates);
  const lines = unwrapped(whole, options, found);
  const census = takeCensus(lines, candidates);
  if (census.runsOn) {
    found.note(m.quotesRunOn({ line: census.runsOn }));
  }
  // With one separator for both, words and hints take turns.
  const layout = options.layout ?? (named === rowSeparator ? 'pairs' : undefined);
  return { ...readLayout(lines, census, named, { ...options, layout }, found), rowSeparator };
}

/** Shapes in which a pipe, colon or comma is no separator. */
function readKnownShape(
  lines: Lines,
  options: ReadOptions,
  found: Collector,
): Partial<How> | undefined {
  if (options.rowSeparator || (options.layout && options.layout !== 'table')) return undefined;
  const table = markdownTable(lines);
  if (table) return { ...readTable(table, options, found), separator: '|' };
  const words = options.layout ? undefined : hunspellWords(lines, found);
  if (words) return readLines(words, { ...options, layout: 'plain' }, found);
  return (
    readLabelled(lines, options, found) ??
    (options.layout ? undefined : readBlocks(lines, options, found))
  );
}

function readLayout(
  lines: Lines,
  census: Census,
  named: string | undefined,
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  const { layout } = options;
  if (layout === 'plain' && named && options.separator) return readFields(lines, named, found);
  if (layout === 'plain' || layout === 'pairs') return readLines(lines, options, found);

  const wantsTable = layout === 'table' || (options.wordColumn ?? 0) > 1 || !!options.hintColumn;
  const separator = chooseSeparator(lines, census, wantsTable || named !== undefined);
  const isUnsplit = !separator || (separator === ',' && commasGroupDigits(lines));
  const counted = isUnsplit && !named && !wantsTable && countedWords(lines, found);
  if (counted) return readCounted(counted, options, found);
  if (!named) noteSeparators(lines, census, separator, found);
  else if (!separator) found.note(m.noSeparator({ separator: nameSeparator(named) }));
  if (!separator && !wantsTable) return readLines(lines, options, found);

  if (separator && !wantsTable && holdsListsOnLines(lines, separator, census.total)) {
    return readFields(lines, separator, found);
  }
  const how = readTable(textTable(lines, separator, options), options, found);
  return { ...how, separator };
}

function readCounted(lines: Lines, options: ReadOptions, found: Collector): Partial<How> {
  const top = firstOf(lines(), 1)[0]!.text.trim().split(/ +/, 5);
  const header = options.header ?? (top.length > 1 && namesColumns(top));
  return readLines(lines, { ...options, layout: 'plain', header }, found);
}

/** Takes off what every line is wrapped in: quotes, or a bullet or number. */
function unwrapped(lines: Lines, options: ReadOptions, found: Collector): Lines {
  if (everyLine(lines, isQuotedWhole)) return rewritten(lines, unquote);
  if (options.layout === 'plain' || !hasMarkedList(lines)) return lines;
  found.note(m.bulletsLeftOut);
  return rewritten(lines, (text) => text.replace(LIST_MARKER, ''));
}

/** Whether nearly every line of the file, or of one of its sections, has a bullet or a number. */
function hasMarkedList(lines: Lines): boolean {
  let [marked, unmarked, seen] = [0, 0, 0];
  const isList = () => marked > 1 && unmarked <= Math.max(1, marked / 4);
  for (const { text, aside, heading } of lines()) {
    if (++seen > JUDGED_LINES || (heading && isList())) break;
    if (heading) marked = unmarked = 0;
    else if (aside) continue;
    else if (LIST_MARKER.test(text)) marked++;
    else unmarked++;
  }
  return isList();
}

function everyLine(lines: Lines, test: (text: string) => boolean): boolean {
  for (const { text, aside } of lines()) if (!aside && !test(text)) return false;
  return true;
}

function chooseSeparator(lines: Lines, census: Census, isWanted: boolean): string | null {
  if (!census.commonest) return null;
  const { separator, lines: count } = census.commonest;
  if (isWanted || count > census.total / 2) return separator;
  // A header shows a table too, where titles or words without hints outnumber the full rows.
  const first = firstOf(lines(), 20).find(({ text }) => text.includes(separator));
  return first && namesColumns(splitFields(first.text, separator, 100)) ? separator : null;
}
