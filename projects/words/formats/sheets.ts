import { cleanText, excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { offer, refuse } from '../refusal';
import { messages as m } from './messages';

/** A sheet of a workbook, or a list of a JSON file. */
export interface Sheet {
  name: string;
  /** 0 if it is empty. */
  size: number;
  isHidden?: boolean;
}

/** As the `sheet` option: every list of a JSON object, or every visible sheet. */
export const ALL_SHEETS = 'all';

const MOST_NAMED = 10;

const nameOf = ({ name }: Sheet) => excerpt(name);
const isOnShow = ({ size, isHidden }: Sheet) => size > 0 && !isHidden;
const hasOneCalledAll = (sheets: Sheet[]) =>
  sheets.some((sheet) => sheet.name === ALL_SHEETS && !sheet.isHidden);
const listed = (sheets: Sheet[]) => ({
  names: sheets
    .slice(0, MOST_NAMED)
    .map((sheet) => `“${nameOf(sheet)}”`)
    .join(', '),
  more: sheets.length > MOST_NAMED,
  count: sheets.length,
});

/** The sheets that the user asked for, or else the usual one, with a note that names the others. */
export function chooseSheets<Kind extends Sheet>(
  sheets: Kind[],
  usual: Kind | undefined,
  options: ReadOptions,
  found: Collector,
): { chosen: Kind[]; how: Partial<How> } {
  const wanted = options.sheets?.length ? options.sheets : [options.sheet ?? []].flat();
  const asked = [...new Set(wanted.flatMap((name) => sheetsCalled(name, sheets)))];
  const chosen = asked.length > 0 ? asked : [usual ?? refuseEmpty(sheets)];

  if (wanted.length === 0) noteOthers(sheets, chosen[0]!, found);
  for (const sheet of chosen) if (sheet.isHidden) found.note(m.hiddenRead({ name: nameOf(sheet) }));
  const how = {
    sheets: sheets.map(nameOf),
    sheet: chosen.length === 1 ? nameOf(chosen[0]!) : null,
    sheetsRead: chosen.map(nameOf),
    hiddenSheets: sheets.filter(({ isHidden }) => isHidden).map(nameOf),
  };
  return { chosen, how };
}

function sheetsCalled<Kind extends Sheet>(wanted: string | number, sheets: Kind[]): Kind[] {
  const key = typeof wanted === 'string' ? cleanText(wanted).toLowerCase() : undefined;
  if (wanted === ALL_SHEETS && !hasOneCalledAll(sheets)) return sheets.filter(isOnShow);
  const sheet =
    sheets.find((sheet) => nameOf(sheet) === wanted) ??
    sheets.find((sheet) => nameOf(sheet).toLowerCase() === key) ??
    sheets[Number(wanted) - 1];
  if (sheet) return [sheet];
  if (key === ALL_SHEETS) return sheets.filter(isOnShow);
  refuse('bad-option', m.noSheet({ name: excerpt(String(wanted)), ...listed(sheets) }));
}

/** A hidden sheet may hold private notes, so it is named but never offered beside a visible one. */
function noteOthers(sheets: Sheet[], chosen: Sheet, found: Collector): void {
  const others = sheets.filter((sheet) => sheet !== chosen && isOnShow(sheet));
  if (others.length > 0) {
    const next = nameOf(others[0]!);
    found.note(
      m.otherSheets({ name: nameOf(chosen), ...listed(others) }),
      offer(m.readSheet({ name: next }), { sheet: next }),
    );
    if (!hasOneCalledAll(sheets)) found.suggestions.push(offer(m.readAll, { sheet: ALL_SHEETS }));
  }
  const hidden = sheets.filter(({ size, isHidden }) => size > 0 && isHidden);
  if (hidden.length > 0) found.note(m.hiddenNotRead(listed(hidden)));
}

function refuseEmpty(sheets: Sheet[]): never {
  const hidden = sheets.find(({ size }) => size > 0);
  if (!hidden) refuse('empty', m.emptyWorkbook);
  const name = nameOf(hidden);
  refuse('empty', m.onlyHidden, offer(m.readHidden({ name }), { sheet: name }));
}
