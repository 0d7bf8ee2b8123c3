// Writes the dictionaries and the picture packs from word lists, WordNet, CLDR and `review/`.
import { writeFileSync } from 'node:fs';
import { buildKnownWords } from './known-words';
import { buildEntries } from './entries';
import { buildPicturePacks, buildSuggestions, PICTURE_LANGUAGES } from './pictures';
import { readReview } from './sources';
import { WordNet } from './wordnet';
import { buildWords, WRITTEN_LANGUAGES } from './written-words';

/** One item a line, so that a diff shows exactly what has to be read again. */
function write(name: string, data: object): void {
  const path = `projects/variants/${name}.json`;
  const json = Array.isArray(data)
    ? `[\n${data.map((item) => JSON.stringify(item)).join(',\n')}\n]`
    : JSON.stringify(data, null, 1);
  writeFileSync(path, `${json}\n`);
  console.log(`Wrote ${Object.keys(data).length} items to ${path}`);
}

/** An uncaught error would be rethrown by Hunspell's module, which Node then prints whole. */
function stop({ message }: Error): never {
  console.error(message);
  process.exit(1);
}

const entries = buildEntries(new WordNet(), readReview());
const shortWords = entries.map(([word]) => word).filter((word) => /^[a-z]{4,8}$/.test(word));
write('dictionary/data/dictionary', entries);
write('dictionary/data/short-words', shortWords);
write('dictionary/data/known-words', buildKnownWords(shortWords));
for (const language of WRITTEN_LANGUAGES) {
  write(`dictionary/data/${language}`, await buildWords(language).catch(stop));
}
for (const language of PICTURE_LANGUAGES) {
  write(`pictures/data/packs-${language}`, buildPicturePacks(language));
  write(`pictures/data/suggestions-${language}`, buildSuggestions(language));
}
