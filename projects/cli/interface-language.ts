import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from 'guess-the-word/engine';
import { messages as m } from './command-line/messages';
import type { Runtime } from './runtime';
import { UsageError } from './usage-error';

export interface InterfaceLanguage {
  code: string;
  catalogue: Catalogue;
}

/** English stands in the code, so it needs no catalogue. */
export const ENGLISH: InterfaceLanguage = { code: 'en', catalogue: {} };

/** The catalogue that is nearest to a code: `es-MX` and `es_ES.UTF-8` get Spanish. */
export function interfaceLanguage(typed: string, { catalogueFolder }: Runtime): InterfaceLanguage {
  const files = existsSync(catalogueFolder) ? readdirSync(catalogueFolder) : [];
  const codes = [...new Set([ENGLISH.code, ...files.map((file) => file.replace('.json', ''))])];
  const wanted = `${typed.trim().toLowerCase().replace(/[_.]/g, '-')}-`;
  const [code] = codes
    .filter((offered) => wanted.startsWith(`${offered.toLowerCase()}-`))
    .sort((one, other) => other.length - one.length);
  if (!code) throw new UsageError(m.noSuchInterface({ code: typed, codes }));
  if (code === ENGLISH.code) return ENGLISH;
  return {
    code,
    catalogue: JSON.parse(readFileSync(join(catalogueFolder, `${code}.json`), 'utf8')),
  };
}
