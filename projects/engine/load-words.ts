import * as v from 'valibot';
import type { WordSet } from './entry';
import { hasLetter, isLanguage } from './spelling';
import { withDefaults, type Options } from './options';
import type { Variant } from './variant';
import { assertShape, VariantError } from './variant-error';

const loadedShape = v.object({
  words: v.array(
    v.union([
      v.string(),
      v.object({
        word: v.string(),
        hint: v.nullish(v.string()),
        picture: v.optional(v.string()),
        example: v.optional(v.string()),
      }),
    ]),
  ),
  language: v.optional(v.pipe(v.string(), v.check(isLanguage, 'is not a language code'))),
});

/** The variant's language for a code such as `pt-BR`, if it has words in that one. */
export function offeredLanguage({ languages = [] }: Variant, code = ''): string | undefined {
  const wanted = code.toLowerCase();
  return languages.find((offered) => `${wanted}-`.startsWith(`${offered.toLowerCase()}-`));
}

const pack = () =>
  Promise.reject(new Error('for a pack, pass the variant through withBuiltInWords() first'));

/** Call it before a whole answer is played. Where the list cannot be had, every try is taken. */
export async function loadKnownWords({ onlyWords }: Variant, language: string): Promise<void> {
  if (typeof onlyWords === 'object') await onlyWords.load(language).catch(() => undefined);
}

/** A variant's own words for these options. Throws a `VariantError` if it has none to give. */
export async function loadWords(
  variant: Variant,
  options?: Options,
  wanted: { language?: string } = {},
): Promise<WordSet> {
  try {
    const language = offeredLanguage(variant, wanted.language);
    const loaded = await variant.load(withDefaults(variant.options, options), { language, pack });
    assertShape(loadedShape, loaded);
    const entries = loaded.words
      .map((item) => (typeof item === 'string' ? { word: item } : item))
      .map(({ word, hint, picture, example }) => ({
        word,
        hint: hint ?? null,
        ...(picture && { picture }),
        ...(example && { example }),
      }))
      .filter(({ word }) => hasLetter(word));
    if (entries.length === 0) throw new Error('it gave no word with a letter in it');
    return { entries, language: loaded.language ?? 'en' };
  } catch (cause) {
    throw new VariantError(variant.id, 'load()', cause);
  }
}
