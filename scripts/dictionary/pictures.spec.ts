import { readFileSync } from 'node:fs';
import { buildPicturePacks, buildSuggestions, PICTURE_LANGUAGES } from './pictures';

const shipped = (path) =>
  JSON.parse(readFileSync(`projects/variants/pictures/data/${path}`, 'utf8'));

it.each(PICTURE_LANGUAGES)('ships the pictures in %s as the script builds them', (language) => {
  expect(shipped(`packs-${language}.json`)).toEqual(buildPicturePacks(language));
  expect(shipped(`suggestions-${language}.json`)).toEqual(buildSuggestions(language));
});
