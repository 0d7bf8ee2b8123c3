// The `sheet` option: which sheets of a file are read, and which of its sections are kept.
import { cleanText, excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { LIMITS } from '../limits';
import { most } from '../prose';
import type { How, Reading, ReadOptions } from '../reading';
import { offer, refuse } from '../refusal';
import { isSchemeLabel, isTermOrSeason, isColour, periodsIn } from './labels';
import { messages as m } from './messages';
import { joined, sectionsOf } from './outline';

/** A sheet of a workbook, or a list of a JSON file. */
export interface Sheet {
  name: string;
  /** 0 if it is empty. */
  size: number;
  isHidden?: boolean;
}

type Wanted = string | number;

/** As the `sheet` option: every section, list or visible sheet. */
const ALL_SHEETS = 'all';

const MOST_NAMED = 10;

const nameOf = ({ name }: Sheet) => excerpt(name);
const keyOf = (wanted: Wanted) => cleanText(String(wanted)).toLowerCase();
export const isOnShow = ({ size, isHidden }: Sheet) => size > 0 && !isHidden;
const hasOneCalledAll = (sheets: Sheet[]) =>
  sheets.some((sheet) => sheet.name === ALL_SHEETS && !sheet.isHidden);
const wantedIn = ({ sheet, sheets }: ReadOptions) =>
  sheets?.length ? sheets : [sheet ?? []].flat();
const listed = (names: string[]) => ({
  names: names
    .slice(0, MOST_NAMED)
    .map((name) => `“${name}”`)
    .join(', '),
  more: names.length > MOST_NAMED,
  count: names.length,
});

/** The sheets that were asked for, or else those of a scheme, or else the usual one. */
export function chooseSheets<Kind extends Sheet>(
  sheets: Kind[],
  usual: Kind | undefined,
  options: ReadOptions,
  found: Collector,
): { chosen: Kind[]; how: Partial<How> } {
  const wanted = wantedIn(options);
  const called = wanted.map((name) => sheetsCalled(name, sheets));
  const asked = called.some(({ length }) => length === 0)
    ? sheets.filter(isOnShow) // A section inside them may be meant.
    : [...new Set(called.flat())];
  const chosen = asked.length > 0 ? asked : (schemeIn(sheets) ?? [usual ?? refuseEmpty(sheets)]);

  if (wanted.length === 0) noteOthers(sheets, chosen, found);
  for (const sheet of chosen) if (sheet.isHidden) found.note(m.hiddenRead({ name: nameOf(sheet) }));
  const how = {
    sheets: sheets.map(nameOf),
    sheet: chosen.length === 1 ? nameOf(chosen[0]!) : null,
    sheetsRead: chosen.map(nameOf),
    hiddenSheets: sheets.filter(({ isHidden }) => isHidden).map(nameOf),
  };
  return { chosen, how };
}

/** The tabs that are named for weeks, terms or groups, where most are. */
function schemeIn<Kind extends Sheet>(sheets: Kind[]): Kind[] | undefined {
  const isPart = (name: string) => isSchemeLabel(name) || isTermOrSeason(name) || isColour(name);
  const shown = sheets.filter(isOnShow);
  const parts = shown.filter((sheet) => isPart(nameOf(sheet)));
  return parts.length > 1 && most(shown, (sheet) => parts.includes(sheet)) ? parts : undefined;
}

function sheetsCalled<Kind extends Sheet>(wanted: Wanted, sheets: Kind[]): Kind[] {
  const key = typeof wanted === 'string' ? keyOf(wanted) : undefined;
  if (wanted === ALL_SHEETS && !hasOneCalledAll(sheets)) return sheets.filter(isOnShow);
  const sheet =
    sheets.find((sheet) => nameOf(sheet) === wanted) ??
    sheets.find((sheet) => nameOf(sheet).toLowerCase() === key) ??
    sheets[Number(wanted) - 1];
  if (sheet) return [sheet];
  return key === ALL_SHEETS ? sheets.filter(isOnShow) : [];
}

/** A hidden sheet may hold private notes, so it is named but never offered beside a visible one. */
function noteOthers(sheets: Sheet[], chosen: Sheet[], found: Collector): void {
  const others = sheets.filter((sheet) => !chosen.includes(sheet) && isOnShow(sheet)).map(nameOf);
  if (others.length > 0) {
    if (chosen.length > 1) found.note(m.notRead(listed(others)));
    else {
      found.note(
        m.otherSheets({ name: nameOf(chosen[0]!), ...listed(others) }),
        offer(m.readSheet({ name: others[0]! }), { sheet: others[0]! }),
      );
    }
    if (!hasOneCalledAll(sheets)) found.suggest(offer(m.readAll, { sheet: ALL_SHEETS }));
  }
  const hidden = sheets.filter(({ size, isHidden }) => size > 0 && isHidden);
  if (hidden.length > 0) found.note(m.hiddenNotRead(listed(hidden.map(nameOf))));
}

function refuseEmpty(sheets: Sheet[]): never {
  const hidden = sheets.find(({ size }) => size > 0);
  if (!hidden) refuse('empty', m.emptyWorkbook);
  const name = nameOf(hidden);
  refuse('empty', m.onlyHidden, offer(m.readHidden({ name }), { sheet: name }));
}

/** Refuses a name that is no sheet's, where a file's sections are of no interest. */
export function requireSheets(names: string[], options: ReadOptions): void {
  const unknown = wantedIn(options).find((wanted) => !isSheet(wanted, names));
  if (unknown !== undefined && names.length > 0) refuseUnknown(unknown, names);
}

function isSheet(wanted: Wanted, names: string[]): boolean {
  const sheets = names.map((name) => ({ name, size: 1 }));
  return keyOf(wanted) === ALL_SHEETS || sheetsCalled(wanted, sheets).length > 0;
}

function refuseUnknown(wanted: Wanted, names: string[]): never {
  refuse('bad-option', m.noSheet({ name: excerpt(String(wanted)), ...listed(names) }));
}

/** What was found in the sections that the user asked for, or else in all. */
export function chooseSections(
  found: Collector,
  { sheets = [] }: Partial<How>,
  options: ReadOptions,
): Pick<Reading, 'entries' | 'sections' | 'skipped'> & { how?: Partial<How> } {
  const parts = found.outline.filledParts();
  if (found.outline.isOverfull) found.note(m.tooManySections({ limit: LIMITS.sheets }));
  if (found.outline.isOverfull || parts.length < 2) {
    requireSheets(sheets, options);
    const isNamed = sheets.length > 1 && parts.length === 1 && parts[0]!.labels.length > 0;
    const sections = isNamed ? sectionsOf(parts) : [];
    return { entries: joined(parts), sections, skipped: found.skipped };
  }

  const all = sectionsOf(parts);
  const names = all.map(({ name }) => name);
  const hasSheets = sheets.length > 1;
  const labels = parts.map((part) => part.labels);
  const places = wantedIn(options).map((wanted) => {
    const meant = hasSheets && isSheet(wanted, sheets) ? [] : placesOf(wanted, names, labels);
    if (meant.length > 0) return meant;
    if (!isSheet(wanted, sheets)) refuseUnknown(wanted, hasSheets ? sheets : names);
    // A sheet stands for all of its sections.
    const [sheet] = sheetsCalled(
      wanted,
      sheets.map((name) => ({ name, size: 1 })),
    );
    const isAll = !hasSheets || keyOf(wanted) === ALL_SHEETS;
    return [...parts.keys()].filter((at) => isAll || labels[at]!.includes(sheet!.name));
  });
  const chosen = new Set(places.flat());
  const isKept = (_: unknown, at: number) => chosen.size === 0 || chosen.has(at);
  const [kept, sections] = [parts.filter(isKept), all.filter(isKept)];
  const sheetsRead = sections.map(({ name }) => name);
  const sheet = sheetsRead.length === 1 ? sheetsRead[0]! : null;
  const how = hasSheets ? undefined : { sheets: names, sheetsRead, sheet, hasSections: true };
  return { entries: joined(kept), sections, skipped: found.skippedIn(kept), how };
}

/** By its whole name, by its number, or by any part of its name: a week, a group or a term. */
function placesOf(wanted: Wanted, names: string[], labels: string[][]): number[] {
  const key = keyOf(wanted);
  const periodsOf = (label: string) =>
    periodsIn(label).map(({ start, end }) => label.slice(start, end));
  const tests = [
    (at: number) => names[at] === wanted,
    (at: number) => typeof wanted === 'string' && keyOf(names[at]!) === key,
    (at: number) => at === Number(wanted) - 1,
    (at: number) => labels[at]!.some((label) => keyOf(label) === key),
    (at: number) => labels[at]!.flatMap(periodsOf).some((period) => keyOf(period) === key),
  ];
  return tests.map((test) => [...names.keys()].filter(test)).find(({ length }) => length) ?? [];
}
