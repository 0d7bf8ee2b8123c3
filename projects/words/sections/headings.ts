// Finds the headings among a file's lines or rows, and the titles and descriptions that go with them.
import { excerpt } from '../clean-text';
import { endsAsSentence, isSentence, LIST_MARKER, most } from '../prose';
import type { Aside } from '../reading';
import { namesColumns } from '../table/header';
import type { Heading } from '../table/table';
import { SEPARATORS } from '../text/separators';
import { groupIn, headingPeriod, isSchemeLabel, isTerm, periodsIn } from './labels';

interface Role {
  aside?: Aside;
  heading?: Heading;
}

/** A line or row, as far as it matters here. */
interface Seen extends Role {
  /** Without the empty cells and quotes that a spreadsheet puts around a lone cell. */
  text: string;
  startsEmpty: boolean;
  /** It is the first, or a blank line is above it. */
  isApart: boolean;
}

/** `label`: “Week 3”. `row`: the same with a cell beside it. `topic`: “Fruit:” or “**Fruit**”. */
type Style = 'label' | 'row' | 'topic';

/** A file with no heading among so many lines has none. */
const JUDGED = 2000;
/** Further down, headings are still found, but nothing that needs a look at the lines around. */
const STUDIED = 20_000;
const LONGEST = 600;
const MOST_TITLES = 5;
const MOST_DESCRIPTIONS = 6;
const BRACKETS_LEVEL = 10;

const CELL_BREAK = /"?(?:[\t|]|[,;](?! ))[\t|,;"]*/;
const DECORATION = /^[*_=~ -]{2,}|:?[*_=~ -]{2,}:?$|:$/g;
const TOPIC = /^(?:\*\*[^*]+\*\*:?|={2,}[^=]+={2,}|[^:]{2,60}:)$/;

/** The same items, with the headings marked, and what only describes them set aside. */
export function withHeadings<Item extends Role & { line: number }>(
  items: () => Iterable<Item>,
  textOf: (item: Item) => string,
): () => Iterable<Item> {
  const see = (item: Item, before?: Item): Seen => {
    const raw = textOf(item).slice(0, LONGEST);
    const text = raw.replace(/^[\s,;|"]+/, '').replace(/(?<![\s,;|"])[\s,;|"]+$/, '');
    const isApart = !before || item.line > before.line + 1;
    const { aside, heading } = item;
    return { text, aside, heading, isApart, startsEmpty: /^(?:"")?[\t,;|]/.test(raw) };
  };
  const first = (count: number) => {
    const seen: Seen[] = [];
    let before: Item | undefined;
    for (const item of items()) {
      if (seen.push(see(item, before)) === count) break;
      before = item;
    }
    return seen;
  };

  const judged = first(JUDGED);
  const headingOf = headingReader(stylesIn(judged));
  if (!judged.some(headingOf) && !isBulleted(judged)) return items;
  const studied = (judged.length < JUDGED ? judged : first(STUDIED)).map((seen) => {
    const heading = headingOf(seen);
    return heading ? { ...seen, heading, aside: 'section' as const } : seen;
  });
  setProseAside(studied);

  // The items are read several times, and finding a heading is the dearest part of that.
  const further = new Map<number, Role>();
  let read = studied.length;
  return function* () {
    let at = 0;
    let before: Item | undefined;
    for (const item of items()) {
      if (at === read) {
        const heading = headingOf(see(item, before));
        if (heading) further.set(at, { heading });
        read++;
      }
      const { aside, heading } = studied[at] ?? further.get(at) ?? {};
      at++;
      yield aside || heading ? { ...item, aside: aside ?? 'section', heading } : item;
      before = item;
    }
  };
}

const bare = (text: string) => excerpt(text.replace(DECORATION, ''));
const wordsOf = (seen: Seen[]) => seen.filter(({ aside, heading }) => !aside && !heading);
const separatorIn = (body: Seen[]) =>
  SEPARATORS.find((one) => most(body, ({ text }) => text.includes(one)));
const isMarked = ({ text }: Seen) => LIST_MARKER.test(text);
const isBulleted = (seen: Seen[]) =>
  wordsOf(seen).filter(isMarked).length > Math.max(wordsOf(seen).length * 0.55, 1);

function styleOf({ text }: Seen): Style | undefined {
  const [cell = '', ...others] = /[\d :*=]/.test(text) ? text.split(CELL_BREAK, 4) : [];
  if (!isSchemeLabel(bare(cell))) return TOPIC.test(text) && !others.length ? 'topic' : undefined;
  // “Week 1, Week 2” heads columns.
  const units = periodsIn(text).map(({ unit }) => unit);
  if (new Set(units).size < units.length || others.some(groupIn)) return undefined;
  return others.length === 0 ? 'label' : 'row';
}

/** A style makes headings only if it is the exception: “Day 1”, “Day 2”, “Day 3” is a list. */
function stylesIn(seen: Seen[]): Set<Style> {
  const lines = wordsOf(seen);
  const styles = lines.map(styleOf);
  const [labels, rows, topics, body] = (['label', 'row', 'topic', undefined] as const).map(
    (style) => lines.filter((_, at) => styles[at] === style),
  ) as [Seen[], Seen[], Seen[], Seen[]];
  const separator = separatorIn(body);
  const isSure = ({ text, isApart }: Seen) =>
    /^week \d+$/i.test(bare(text)) ||
    (isApart &&
      !(separator && text.includes(separator)) &&
      (headingPeriod(bare(text)) || isTerm(text)));
  const areFew = (some: Seen[]) => some.length > 1 && some.length <= body.length / 2;
  const isUsed: Record<Style, boolean> = {
    label: (labels.length > 1 || labels.some(isSure)) && labels.length <= body.length * 1.5,
    // Above empty cells, the labels are a column of their own.
    row: areFew(rows) && !most(body, ({ startsEmpty }) => startsEmpty),
    topic: areFew(topics) && !most(body, ({ text }) => text.includes(':') || endsAsSentence(text)),
  };
  return new Set((['label', 'row', 'topic'] as const).filter((style) => isUsed[style]));
}

function headingReader(styles: Set<Style>): (seen: Seen) => Heading | undefined {
  // With nothing to mark their levels, the kind of heading that comes first holds the others.
  const kinds = ['term'];
  const levelOf = (text: string) => {
    const kind = headingPeriod(text)?.unit ?? (isTerm(text) ? 'term' : groupIn(text) && 'group');
    if (!kinds.includes(kind || 'topic')) kinds.push(kind || 'topic');
    return BRACKETS_LEVEL + 1 + kinds.indexOf(kind || 'topic');
  };
  return (seen) => {
    if (seen.heading) return seen.heading;
    if (seen.aside === 'comment') return markdownHeading(seen);
    if (seen.aside === 'section')
      return { text: bare(seen.text.slice(1, -1)), level: BRACKETS_LEVEL };
    const style = !seen.aside && styles.size > 0 && styleOf(seen);
    if (!style || !styles.has(style)) return undefined;
    const text = seen.text.split(CELL_BREAK, 4).map(bare).join(': ');
    return { text, level: levelOf(text) };
  };
}

/** One `#` also starts a comment, or takes a word out of its list. */
function markdownHeading({ text, isApart }: Seen): Heading | undefined {
  const [, marks, space, rest = ''] = /^(#{1,30})( *)(\p{L}.*|[^#].*\p{L}.*)/u.exec(text) ?? [];
  const name = bare(rest.replace(/ #+$/, ''));
  const isName = isApart && !isSentence(name) && !/[,;\t|=]/.test(rest);
  const isHeading = marks && (isSchemeLabel(name) || (space && (marks.length > 1 || isName)));
  return isHeading ? { text: name, level: marks.length } : undefined;
}

function setProseAside(all: Seen[]): void {
  const body = wordsOf(all);
  const separator = separatorIn(body);
  const isHeader = ({ text }: Seen) => namesColumns(text.split(/"?[,;\t|]"?/, 20));
  const isRow = (seen: Seen) => isHeader(seen) || (!!separator && seen.text.includes(separator));
  const startOf = ({ text }: Seen) => excerpt(separator ? text.split(separator, 1)[0]! : text);
  const arePhrases = most(body, (seen) => isSentence(startOf(seen)));
  const isDescription = (seen: Seen, next?: Seen) => {
    if (arePhrases || isHeader(seen)) return false;
    if (isRow(seen)) return separator === ',' && isSentence(startOf(seen));
    const standsAlone =
      next?.isApart && seen.text.includes(' ') && !most(body, (one) => one.isApart);
    return isSentence(excerpt(seen.text)) || /^\p{L}+: /u.test(seen.text) || !!standsAlone;
  };

  const sections: Seen[][] = [[]];
  for (const seen of all) {
    if (seen.heading) sections.push([]);
    else if (!seen.aside) sections.at(-1)!.push(seen);
  }
  const isListed = isBulleted(all);
  const startsAtOne = all.some(
    ({ heading }) => heading && headingPeriod(heading.text)?.number === 1,
  );
  for (const [at, lines] of sections.entries()) {
    if (at === 0 && sections.length > 1 && lines.length <= MOST_TITLES && !lines.some(isMarked)) {
      const isTitle = (seen: Seen) =>
        startsAtOne ? !isHeader(seen) : !isRow(seen) && /^\p{Lu}.* /u.test(seen.text);
      for (const seen of lines.filter(isTitle)) seen.aside = 'title';
    } else if (at > 0) {
      const start = lines.findIndex(isMarked);
      const isAboveList = start >= 0 && start <= MOST_DESCRIPTIONS && (isListed || !separator);
      const end = isAboveList
        ? start
        : lines.findIndex((seen, place) => !isDescription(seen, lines[place + 1]));
      for (const seen of end < 0 ? [] : lines.slice(0, end)) {
        if (!isHeader(seen)) seen.aside = 'description';
      }
    }
    if (isListed) headLists(wordsOf(lines), isRow);
  }
}

/** Among bulleted lists, a line of its own heads the list below it, or is a remark. */
function headLists(lines: Seen[], isRow: (seen: Seen) => boolean): void {
  if (!lines.some(isMarked)) return;
  for (const [at, seen] of lines.entries()) {
    if (isMarked(seen) || isRow(seen) || !(seen.isApart || lines[at - 1]?.aside)) continue;
    const next = lines[at + 1];
    if (next && isMarked(next) && !isSentence(bare(seen.text))) {
      seen.heading = { text: bare(seen.text), level: Infinity };
      seen.aside = 'section';
    } else if (seen.text.includes(' ')) seen.aside = 'outside';
  }
}
