import { baseOf, characters, hasLetter } from './letters';
import { compare, type Spelling } from './order';

/** The key that a slot or a typed letter counts as, or undefined where this keyboard has none. */
export function keyOf(
  character: string,
  keys: readonly string[],
  spelling: Spelling,
): string | undefined {
  if (!hasLetter(character)) return undefined;
  if (keys.includes(character)) return character;
  const base = baseOf(character);
  return (
    // A saved round may have a key of its own for a letter with its marks.
    keys.find((key) => compare(key, character, spelling) === 0) ??
    keys.find((key) => compare(baseOf(key), base, spelling) === 0)
  );
}

/** Every view labels every key, and changing case by language is slow. */
const labels = new Map<string, string>();

/** A key's capital, unless that would be another letter or two: `ß` must not become `SS`. */
export function labelOf(key: string, spelling: Spelling): string {
  const name = `${spelling.language} ${spelling.strictAccents} ${key}`;
  if (!labels.has(name)) labels.set(name, capitalOf(key, spelling));
  return labels.get(name)!;
}

function capitalOf(key: string, spelling: Spelling): string {
  // Georgian has capitals only for headings, and a final sigma would look like the other one.
  if (/[\p{sc=Georgian}ς]/u.test(key)) return key;
  // Greek drops the accent from a capital, which a strict keyboard needs.
  const capitals = [key.toLocaleUpperCase(spelling.language), key.toUpperCase()];
  const isSame = (capital: string) =>
    characters(capital).length === 1 && compare(capital, key, spelling) === 0;
  return capitals.find(isSame)?.normalize() ?? key;
}
