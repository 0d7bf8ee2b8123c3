import { CHOSEN_EMOJI, CHOSEN_WORDS, UNFIT_EMOJI } from './chosen-pictures';
import { readPackageFile } from './sources';

export type PictureLanguage = keyof typeof CHOSEN_WORDS;
export const PICTURE_LANGUAGES = Object.keys(CHOSEN_WORDS) as PictureLanguage[];

type Annotations = Record<string, { tts: [name: string]; default: string[] }>;

function annotationsOf(language: PictureLanguage): Annotations {
  const path = `cldr-annotations-full/annotations/${language}/annotations.json`;
  return JSON.parse(readPackageFile(path)).annotations.annotations;
}

/** What came after Emoji 14. Many devices draw these as empty boxes. */
const TOO_NEW =
  /[\u{1F6D8}\u{1F6DC}\u{1FA75}-\u{1FA77}\u{1FA87}-\u{1FA8F}\u{1FAAD}-\u{1FAAF}\u{1FABB}-\u{1FABF}\u{1FAC6}-\u{1FACF}\u{1FADA}-\u{1FADF}\u{1FAE8}-\u{1FAEF}\u{1FAF7}-\u{1FAFF}]/u;

/** CLDR leaves out the selector without which `☀` is drawn as text. */
const inColour = (emoji: string) =>
  /\p{Emoji_Presentation}/u.test(emoji) ? emoji : `${emoji}\uFE0F`;

/** The emoji of each word, by pack. */
export function buildPicturePacks(language: PictureLanguage) {
  const annotations = annotationsOf(language);
  const chosen = CHOSEN_WORDS[language].split(' ');
  const wordFor = (emoji: string) =>
    chosen.find((item) => item.startsWith(emoji))?.slice(emoji.length) ??
    annotations[emoji]!.tts[0];
  const packs = Object.entries(CHOSEN_EMOJI).map(([pack, all]) => {
    const pictures = [...all].map((emoji) => [wordFor(emoji), inColour(emoji)] as const);
    return [pack, Object.fromEntries(pictures)] as const;
  });
  return Object.fromEntries(packs);
}

/**
 * An emoji for each word, in small letters. A pack's word comes first, then an emoji's whole name,
 * then a word of a name that is a keyword of no other emoji: `tuxedo`, but not `ball`.
 */
export function buildSuggestions(language: PictureLanguage): Record<string, string> {
  const lower = (text: string) => text.toLocaleLowerCase(language);
  const named = Object.entries(annotationsOf(language))
    .filter(([emoji]) => /^\p{Extended_Pictographic}$/u.test(emoji) && /\p{Emoji}/u.test(emoji))
    .filter(([emoji]) => !UNFIT_EMOJI.includes(emoji) && !TOO_NEW.test(emoji))
    .map(([emoji, { tts, default: keywords }]) => ({
      picture: inColour(emoji),
      name: lower(tts[0]),
      keywords: keywords.map(lower),
    }));
  const isOfOne = (word: string) =>
    named.filter(({ keywords }) => keywords.includes(word)).length === 1;

  const fromKeywords = named.flatMap(({ picture, name, keywords }) =>
    keywords
      .filter((word) => name.split(' ').includes(word) && isOfOne(word))
      .map((word) => [word, picture]),
  );
  const fromNames = named
    .filter(({ name }) => name.split(' ').length <= 2)
    .map(({ name, picture }) => [name, picture]);
  const fromPacks = Object.values(buildPicturePacks(language))
    .flatMap((pack) => Object.entries(pack))
    .map(([word, picture]) => [lower(word), picture]);
  return Object.fromEntries([...fromKeywords, ...fromNames, ...fromPacks]);
}
