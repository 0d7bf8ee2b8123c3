import { cleanText, excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { offer, refuse } from '../refusal';
import { messages as m } from './messages';

export interface Sheet<Item> {
  name: string;
  items: Item[];
}

/** As the `sheet` option: every list of a JSON object, or every visible sheet. */
export const ALL_SHEETS = 'all';

const MOST_NAMED = 10;

/** The sheet that the user asked for, or else the usual one, with a note that names the others. */
export function chooseSheet<Item>(
  sheets: Sheet<Item>[],
  usual: Sheet<Item>,
  { sheet: wanted }: ReadOptions,
  found: Collector,
): { items: Item[]; how: Partial<How> } {
  const nameOf = ({ name }: Sheet<Item>) => excerpt(name);
  const list = (some: Sheet<Item>[]) => ({
    names: some
      .slice(0, MOST_NAMED)
      .map((sheet) => `“${nameOf(sheet)}”`)
      .join(', '),
    more: some.length > MOST_NAMED,
  });

  const key = typeof wanted === 'string' ? cleanText(wanted).toLowerCase() : undefined;
  const chosen =
    wanted === undefined
      ? usual
      : (sheets.find((sheet) => nameOf(sheet) === wanted) ??
        sheets.find((sheet) => nameOf(sheet).toLowerCase() === key) ??
        sheets[Number(wanted) - 1]);
  if (!chosen) {
    refuse('bad-option', m.noSheet({ name: excerpt(String(wanted)), ...list(sheets) }));
  }

  const others = sheets.filter((sheet) => sheet !== chosen && sheet.items.length > 0);
  if (wanted === undefined && others.length > 0) {
    const next = nameOf(others[0]!);
    found.note(
      m.otherSheets({ name: nameOf(chosen), ...list(others) }),
      offer(m.readSheet({ name: next }), { sheet: next }),
    );
  }
  return { items: chosen.items, how: { sheets: sheets.map(nameOf), sheet: nameOf(chosen) } };
}
