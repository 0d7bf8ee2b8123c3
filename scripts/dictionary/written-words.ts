import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as brazilian } from 'cuss/pt';
import { cuss as portuguese } from 'cuss/pt-pt';
import { loadModule } from 'hunspell-asm';
import { linesOf, readPackageFile } from './sources';

const CUSS = { es: spanish, fr: french, de: {}, pt: { ...brazilian, ...portuguese } };

export type WrittenLanguage = keyof typeof CUSS;
export const WRITTEN_LANGUAGES = Object.keys(CUSS) as WrittenLanguage[];

function offensive(words: readonly string[], language: WrittenLanguage): string[] {
  const naughty: string[] = JSON.parse(readPackageFile(`naughty-words/${language}.json`));
  const listed = new Set([...naughty, ...Object.keys(CUSS[language])].map((w) => w.toLowerCase()));
  for (const word of linesOf(`review/harmless-${language}`)) listed.delete(word);
  return words.filter((word) => listed.has(word.toLowerCase()));
}

/** Throws an error that names each word that is misspelt or listed as offensive. */
export async function checkWords(words: readonly string[], language: WrittenLanguage) {
  const faults = [
    ...(await misspelt(words, language)).map((word) => `${word} is unknown to Hunspell`),
    ...offensive(words, language).map((word) => `${word} is listed as offensive`),
  ];
  if (faults.length > 0) throw new Error(`In ${language}: ${faults.join('; ')}`);
}

/** The words of a language's file in `words/`, checked and in alphabetical order. */
export async function buildWords(language: WrittenLanguage): Promise<string[]> {
  const words = linesOf(`words/${language}`).flatMap((line) => line.split(' '));
  await checkWords(words, language);
  return words.sort(new Intl.Collator(language).compare);
}

const hunspellModule = loadModule();

/** The words that Hunspell does not know, by the language's `dictionary-*` package. */
async function misspelt(words: readonly string[], language: string): Promise<string[]> {
  const factory = await hunspellModule;
  const mount = (file: string) =>
    factory.mountBuffer(Buffer.from(readPackageFile(`dictionary-${language}/${file}`)));
  const hunspell = factory.create(mount('index.aff'), mount('index.dic'));
  const unknown = words.filter((word) => !hunspell.spell(word));
  hunspell.dispose();
  return unknown;
}
