import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { BrowserContext } from '@playwright/test';
import { execSync } from 'node:child_process';
import type { Catalogue } from 'guess-the-word/engine';

export const GREEK = 'αβψδεφγηιξκλμνοπθρστυωςχϋζ';
export const ARABIC = 'ابتثجحخدذرزسشصضطظعغفقكلمنه';

let english: Catalogue | undefined;

/** The English catalogue in other letters, each word 40% longer. */
export function madeUpCatalogue(letters: string): Catalogue {
  english ??= JSON.parse(execSync('npm run -s messages', { encoding: 'utf8' }));
  const disguise = (word: string) =>
    [...word.toLowerCase().padEnd(Math.round(word.length * 1.4), word.toLowerCase())]
      .map((letter) => letters[letter.charCodeAt(0) - 97])
      .join('');
  const translate = (pattern: string) =>
    literalsOf(parse(pattern, { ignoreTag: true, captureLocation: true })).reduceRight(
      (text, [start, end]) =>
        text.slice(0, start) +
        text.slice(start, end).replace(/[a-z]+/gi, disguise) +
        text.slice(end),
      pattern,
    );
  return Object.fromEntries(Object.entries(english!).map(([id, text]) => [id, translate(text)]));
}

function literalsOf(parts: MessageFormatElement[]): [start: number, end: number][] {
  return parts.flatMap((part) => {
    if ('options' in part)
      return Object.values(part.options).flatMap(({ value }) => literalsOf(value));
    return part.type === TYPE.literal
      ? [[part.location!.start.offset, part.location!.end.offset]]
      : [];
  });
}

/** Makes these the site's only catalogues. */
export async function offerCatalogues(
  context: BrowserContext,
  catalogues: Record<string, Catalogue>,
) {
  await context.route('**/languages.json', (route) =>
    route.fulfill({ json: Object.keys(catalogues) }),
  );
  for (const [language, json] of Object.entries(catalogues)) {
    await context.route(`**/catalogues/${language}.json`, (route) => route.fulfill({ json }));
  }
}
