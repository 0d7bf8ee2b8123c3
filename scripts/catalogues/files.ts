import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDER = 'projects/catalogues';

export function translatedLanguages(): string[] {
  const files = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
  return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []).sort();
}

/** A language that has no file yet has an empty catalogue. */
export function catalogueText(language: string): string {
  const path = `${FOLDER}/${language}.json`;
  return existsSync(path) ? readFileSync(path, 'utf8') : '{}';
}

/** A page cannot list a folder, so it reads this file. */
export function listLanguagesForPage(): void {
  const list = JSON.stringify(translatedLanguages()).replaceAll(',', ', ');
  writeFileSync('public/languages.json', `${list}\n`);
}
