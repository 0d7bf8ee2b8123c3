/** For each language its articles, and after the bar what stands before a verb in a word list. */
const SMALL_WORDS: Record<string, string> = {
  // A list whose language nobody has chosen is English, so this has the commonest others too.
  en: "the a an der die das el la los las le les l' il | to",
  de: 'der die das ein eine | sich',
  es: 'el la los las un una unos unas',
  fr: "le la les l' un une des du | se s'",
  it: "il lo la l' i gli le un uno una un'",
  pt: 'o a os as um uma',
  ca: "el la els les l' un una",
  gl: 'o a os as un unha',
  nl: 'de het een | zich',
  af: "die 'n",
  sv: 'en ett | att',
  da: 'en et | at',
  no: 'en ei et | å',
  nb: 'en ei et | å',
  nn: 'ein ei eit | å',
  is: '| að',
  ro: 'un o | a',
  hu: 'a az egy',
  el: 'ο η το οι τα ένας μια ένα',
  cy: 'y yr',
  ga: 'an na',
};

/** Splits `der Hund`, `l’eau` or `to catch` after its first word. Null where that is no such word. */
export function withoutArticle(
  form: string,
  language: string,
): { rest: string; isArticle: boolean } | null {
  const [, first = '', rest = ''] = /^(\p{L}+['’]|\S+(?=\s))\s*(.+)$/u.exec(form.normalize()) ?? [];
  const word = first.toLowerCase().replace('’', "'");
  const words = SMALL_WORDS[language.split('-')[0]!]?.split(' ') ?? [];
  if (word === '|' || !words.includes(word)) return null;
  return { rest, isArticle: !words.slice(0, words.indexOf(word)).includes('|') };
}
