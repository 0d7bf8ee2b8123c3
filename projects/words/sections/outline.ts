// A file may hold many lists: weeks, sheets, categories or decks. This folder finds and names them.
import type { Entry } from 'guess-the-word/engine';
import { DistinctEntries } from '../check-entry';
import { LIMITS } from '../limits';
import type { Section } from '../reading';
import type { Heading, Place } from '../table/table';
import { groupIn, isTermOrSeason, periodsIn } from './labels';

/** The words of one section, while the file is being read. */
export interface Part extends Place {
  words: DistinctEntries;
}

const NOWHERE: Place = { labels: [] };

/** Follows where in a file the reading is: in which sheet, under which headings, in which week. */
export class Outline {
  /** The file has too many sections to tell apart. */
  isOverfull = false;

  private readonly parts = new Map<string, Part>();
  private sheet: string[] = [];
  private headings: Heading[] = [];
  private place = NOWHERE;
  /** Two headings with one text still head two sections. */
  private turn = 0;
  private current: Part | undefined;

  startSheet(name: string): void {
    [this.sheet, this.headings] = [[name], []];
    this.startAfresh();
  }

  startHeading(heading: Heading): void {
    this.headings = [...this.headings.filter(({ level }) => level < heading.level), heading];
    this.startAfresh();
  }

  /** What a row says of itself, such as its week and group. */
  enter(place = NOWHERE): void {
    if (place === this.place || this.isOverfull) return;
    this.place = place;
    this.current = undefined;
  }

  /** The section that the next word belongs to. */
  part(): Part {
    if (this.current) return this.current;
    const { labels, group } = this.place;
    const key = `${this.turn}\n${labels.join('\n')}`.toLowerCase();
    if (!this.parts.has(key)) {
      const above = [...this.sheet, ...this.headings.map(({ text }) => text)];
      this.parts.set(key, { labels: [...above, ...labels], group, words: new DistinctEntries() });
      this.isOverfull = this.parts.size > LIMITS.sheets;
    }
    return (this.current = this.parts.get(key)!);
  }

  /** Those that hold words. */
  filledParts(): Part[] {
    return [...this.parts.values()].filter(({ words }) => words.entries.length > 0);
  }

  private startAfresh(): void {
    if (this.isOverfull) return;
    this.turn++;
    this.place = NOWHERE;
    this.current = undefined;
  }
}

/** The words of several sections as one list, each word once. */
export function joined(parts: Part[]): Entry[] {
  if (parts.length === 1) return parts[0]!.words.entries;
  const all = new DistinctEntries();
  for (const { words } of parts) for (const entry of words.entries) all.add(entry);
  return all.entries;
}

export function sectionsOf(parts: Part[]): Section[] {
  const paths = withoutSharedStart(parts.map(({ labels }) => labels));
  const groups = groupsOf(parts, paths);
  const names = namesOf(paths, groups);
  const weeks = weeksOf(paths, groups);
  return parts.map(({ words }, at) => ({
    name: names[at]!,
    week: weeks[at]!,
    group: groups[at] ?? null,
    entries: words.entries,
  }));
}

const periodOf = (label: string) => periodsIn(label).at(-1);
const areDistinct = (items: unknown[]) => new Set(items).size === items.length;

/** A title above all sections tells none of them apart. */
function withoutSharedStart(paths: string[][]): string[][] {
  const isShared = (at: number) =>
    paths.every((path) => at < path.length - 1 && path[at] === paths[0]![at]);
  let start = 0;
  while (isShared(start) && !periodOf(paths[0]![start]!)) start++;
  return paths.map((path) => path.slice(start));
}

/** Where the file names no group, a label that runs through several weeks, as others do, is one. */
function groupsOf(parts: Part[], paths: string[][]): (string | undefined)[] {
  const named = parts.map(({ group }, at) => group ?? paths[at]!.map(groupIn).find(Boolean));
  if (named.some(Boolean)) return named;
  const weeks = paths.map((path) => path.filter(periodOf).map((one) => periodOf(one)!.number));
  const others = paths.map((path) => path.find((one) => !periodOf(one) && !isTermOrSeason(one)));
  const runsThrough = (label?: string) => label && others.filter((one) => one === label).length > 1;
  const isScheme = weeks.every(({ length }) => length > 0) && !areDistinct(weeks.map(String));
  return isScheme && new Set(others).size > 1 && others.every(runsThrough) ? others : named;
}

/** As short as still tells them apart: from the week on, or else the whole path. */
function namesOf(paths: string[][], groups: (string | undefined)[]): string[] {
  const short = paths.map((path, at) => {
    const end = path.slice(path.findLastIndex(periodOf));
    const group = groups[at];
    return (group && !end.some((one) => one.includes(group)) ? [...end, group] : end).join(' · ');
  });
  const names = areDistinct(short) ? short : paths.map((path) => path.join(' · '));
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    taken.add(free);
    return free;
  });
}

/** The file's own numbers, unless they start again, as they do in each term of some schemes. */
function weeksOf(paths: string[][], groups: (string | undefined)[]): number[] {
  const own = paths.map((path) => path.map(periodOf).findLast(Boolean)?.number ?? 0);
  if (!own.includes(0) && areDistinct(own.map((week, at) => `${week} ${groups[at]}`))) return own;
  const turns = new Map<string | undefined, number>();
  return groups.map((group) => turns.set(group, (turns.get(group) ?? 0) + 1).get(group)!);
}
