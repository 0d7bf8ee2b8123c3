import { decodeXML } from 'entities/decode';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isLanguage } from 'guess-the-word/engine';
import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { LIMITS } from '../limits';
import type { How, ReadOptions } from '../reading';
import { limitCount, limitNodes, refuse } from '../refusal';
import { readTable } from '../table/read-table';
import { messages as m } from './messages';

/** As the parser is set up here: a list for each kind of child, and `@name` for an attribute. */
type XmlElement = Record<string, unknown>;

const MOST_LANGUAGES = 50;
const LONGEST_TEXT = 1_000_000;

const children = (parent: XmlElement | undefined, name: string) =>
  (parent?.[name] ?? []) as XmlElement[];
const child = (parent: XmlElement | undefined, name: string) => children(parent, name)[0];
const textOf = (parent: XmlElement | undefined, name: string) =>
  decodeXML(String(child(parent, name)?.['#text'] ?? ''));
const idOf = (element: XmlElement, index: number) => String(element['@id'] ?? index);

/** KVTML 2, of Parley, KWordQuiz and KHangMan: a column for each language, then their comments. */
export function readKvtml(text: string, options: ReadOptions, found: Collector): Partial<How> {
  const root = child(parse(text), 'kvtml');
  if (!root) refuse('unsupported', m.otherXml);
  if (!root['entries'] && root['e']) {
    refuse('unsupported', m.kvtml1);
  }

  const entries = children(child(root, 'entries'), 'entry').map((entry) =>
    byId(entry, 'translation'),
  );
  const identifiers = byId(child(root, 'identifiers'), 'identifier');
  const ids = [...new Set([identifiers, ...entries].flatMap((some) => [...some.keys()]))]
    .sort((one, other) => Number(one) - Number(other))
    .slice(0, MOST_LANGUAGES);

  limitCount(entries.length * ids.length * 2, LIMITS.cells, 'cells');

  const names = ids.map((id) => textOf(identifiers.get(id), 'name') || 'text');
  const languages = ids.map((id) => {
    const code = excerpt(textOf(identifiers.get(id), 'locale')).replace('_', '-');
    return isLanguage(code) ? code : undefined;
  });
  const table = {
    names: [...names, ...names.map((name) => (ids.length > 1 ? `comment on ${name}` : 'comment'))],
    languages,
    *rows() {
      for (const [index, translations] of entries.entries()) {
        const cells = (name: string) => ids.map((id) => textOf(translations.get(id), name));
        yield { line: index + 1, cells: [...cells('text'), ...cells('comment')] };
      }
    },
  };
  const wordColumn = options.wordColumn ?? (options.hintColumn === 1 ? undefined : 1);
  return { ...readTable(table, { ...options, wordColumn }, found), format: 'kvtml' };
}

function byId(parent: XmlElement | undefined, name: string): Map<string, XmlElement> {
  return new Map(children(parent, name).map((element, index) => [idOf(element, index), element]));
}

function parse(text: string): XmlElement {
  limitNodes(text, /</g, 'tags');
  // The parser gathers a tag or a text one character at a time, at great cost in memory.
  const longest = text.split('<').reduce((most, part) => Math.max(most, part.length), 0);
  limitCount(longest, LONGEST_TEXT, 'characters');
  // The parser alone would take a file that was cut short for a whole one.
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) refuseXml(`${excerpt(verdict.err.msg)} (line ${verdict.err.line})`);
  try {
    return new XMLParser({
      ignoreAttributes: (name) => name !== 'id',
      attributeNamePrefix: '@',
      alwaysCreateTextNode: true,
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
      parseTagValue: false,
      // A file's own entities could expand without end. The standard ones are decoded in textOf.
      processEntities: false,
    }).parse(text);
  } catch (error) {
    refuseXml(excerpt((error as Error).message));
  }
}

function refuseXml(cause: string): never {
  refuse('damaged', m.badXml({ cause }));
}
