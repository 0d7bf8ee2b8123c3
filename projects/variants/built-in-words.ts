import type { Variant } from 'guess-the-word/engine';
import { knownWords, loadShortWords } from './dictionary/known-words';
import { PACKS } from './word-list/packs/packs';

function loadPack(name: string, language = 'en') {
  if (name === 'short-words') return loadShortWords(language);
  if (Object.hasOwn(PACKS, name)) return PACKS[name]!.load(language);
  const names = [...Object.keys(PACKS), 'short-words'].join(', ');
  return Promise.reject(new Error(`there is no pack “${name}”, only ${names}`));
}

/** Gives a variant the packs in its `load`, and the word lists for `onlyWords: true`. */
export function withBuiltInWords(variant: Variant): Variant {
  const parts: Partial<Variant> = {
    load: (options, { language }) =>
      variant.load(options, { language, pack: (name) => loadPack(name, language) }),
    ...(variant.onlyWords === true && { onlyWords: knownWords }),
  };
  // A plug-in may be an instance of a class.
  return Object.assign(Object.create(Object.getPrototypeOf(variant)), variant, parts);
}
