import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { languageOfCode } from '../language';
import { LIMITS } from '../limits';
import type { How, ReadOptions } from '../reading';
import { limitCount, refuse } from '../refusal';
import { readTable } from '../table/read-table';
import { messages as m } from './messages';
import { walkXml, XmlError } from './xml';

/** An `identifier`, which describes a language, or an entry's `translation` into one. */
type Part = { id: string } & Partial<Record<Field, string>>;
type Field = (typeof FIELDS)[number];

const FIELDS = ['name', 'locale', 'text', 'comment'] as const;
const MOST_LANGUAGES = 50;

/** The elements that are read, by the one that holds them. A conjugation has a `text` too. */
const CHILDREN: Record<string, readonly string[]> = {
  kvtml: ['identifiers', 'entries'],
  identifiers: ['identifier'],
  identifier: FIELDS,
  entries: ['entry'],
  entry: ['translation'],
  translation: FIELDS,
};

/** KVTML 2, of Parley, KWordQuiz and KHangMan: a column for each language, then their comments. */
export function readKvtml(text: string, options: ReadOptions, found: Collector): Partial<How> {
  const { identifiers, entries, ids } = parse(text);
  limitCount(entries.length * ids.length * 2, LIMITS.cells, 'cells');
  const cells = (parts: Part[], field: Field) =>
    ids.map((id) => parts.find((part) => part.id === id)?.[field] ?? '');

  const names = cells(identifiers, 'name').map((name) => name.trim() || 'text');
  const table = {
    names: [...names, ...names.map((name) => (ids.length > 1 ? `comment on ${name}` : 'comment'))],
    languages: cells(identifiers, 'locale').map(languageOfCode),
    *rows() {
      for (const [index, parts] of entries.entries()) {
        yield { line: index + 1, cells: [...cells(parts, 'text'), ...cells(parts, 'comment')] };
      }
    },
  };
  const wordColumn = options.wordColumn ?? (options.hintColumn === 1 ? undefined : 1);
  return { ...readTable(table, { ...options, wordColumn }, found), format: 'kvtml' };
}

function parse(xml: string) {
  const identifiers: Part[] = [];
  const entries: Part[][] = [];
  const ids = new Set<string>();
  let part: Part;
  try {
    walkXml(xml, {
      open(name, attribute, parent) {
        if (!parent && name !== 'kvtml') refuse('unsupported', m.otherXml);
        if (parent === 'kvtml' && name === 'e') refuse('unsupported', m.kvtml1);
        if (parent && !CHILDREN[parent]?.includes(name)) return false;
        if (name === 'entry') limitCount(entries.push([]), LIMITS.nodes, 'entries');
        if (name !== 'identifier' && name !== 'translation') return true;

        const parts = name === 'identifier' ? identifiers : entries.at(-1)!;
        if (parts.length === MOST_LANGUAGES) return false;
        parts.push((part = { id: attribute('id') ?? String(parts.length) }));
        if (ids.size < MOST_LANGUAGES) ids.add(part.id);
        return true;
      },
      text(text, parent) {
        const field = FIELDS.find((name) => name === parent);
        if (field) part[field] = (part[field] ?? '') + text;
      },
    });
  } catch (error) {
    if (error instanceof XmlError) refuse('damaged', m.badXml({ cause: excerpt(error.message) }));
    throw error;
  }
  return { identifiers, entries, ids: [...ids].sort((one, other) => Number(one) - Number(other)) };
}
