import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { LIMITS } from '../limits';
import type { How, ReadOptions } from '../reading';
import { limitCount, refuse } from '../refusal';
import { readTable } from '../table/read-table';
import { isEntry, isObject, itemsOf, languageIn, listsIn } from './json-lists';
import { tableOf } from './json-table';
import { messages as m } from './messages';
import { chooseSheets } from '../sections/choose';

const SURELY_JSON = /^(?:\[\s*["{[]|\{\s*["'])/;

/** Null for text that only begins like JSON, as `[FRUIT]` does. */
export function parseJson(text: string, options: ReadOptions): object | null {
  if (!/^(?:\[\s*(?:["{[\]\d-]|null)|\{)/.test(text)) return null;
  limitNodes(text);
  try {
    // JSON Lines has an object on each line. In JSON proper, no { can follow a }.
    const objects = text.split(/\}[ \t]*[\r\n]\s*(?=\{)/);
    return JSON.parse(text[0] === '{' && objects.length > 1 ? `[${objects.join('},')}]` : text);
  } catch (error) {
    if (!SURELY_JSON.test(text) || options.layout || options.separator) return null;
    refuse('damaged', m.badJson({ cause: excerpt((error as Error).message) }));
  }
}

/** Counts lists and objects, and how deep they go, before the parser builds them. */
function limitNodes(text: string): void {
  let [nodes, depth, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isInString = !isInString;
    else if (isInString) at += Number(mark === '\\');
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{') {
      limitCount(++nodes, LIMITS.nodes, 'nodes');
      limitCount(++depth, LIMITS.depth, 'levels');
    }
  }
}

/** The lists that the user asked for, or else the longest. */
export function chooseLists(json: object, options: ReadOptions, found: Collector) {
  const keys = isObject(json) ? Object.keys(json) : [];
  const root = isObject(json) && isEntry(json, keys) ? [json] : json;
  const lists = listsIn(root, keys);
  const longest = lists.toSorted((one, other) => other.size - one.size)[0];
  if (longest) return chooseSheets(lists, longest, options, found);
  const items = itemsOf(root, keys);
  return { chosen: [{ name: '', labels: [], items, size: items.length }], how: undefined };
}

export function readJson(json: object, options: ReadOptions, found: Collector): Partial<How> {
  const { chosen, how } = chooseLists(json, options, found);
  const read = readTable(tableOf(chosen, found, (how?.sheets?.length ?? 0) > 1), options, found);
  const declared = how && !options.swap && !options.wordColumn ? languageIn(json) : undefined;
  return { ...read, ...how, language: read.language ?? declared ?? null };
}
