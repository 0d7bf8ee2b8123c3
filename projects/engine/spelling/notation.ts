import { hasLetter } from './letters';

/** What a list says of how its entries are written. */
export interface Notation {
  commaSeparates?: boolean;
}

const HAS_NOTATION = /[|;,/(،、，]/;
const LABELS = 'm|f|n|nt|m/f|mf|nm|nf|pl|mpl|fpl|sg|v|vb|adj|adv|prep';
/** A dash or an umlaut with its ending: `-e`, `¨-er`, `-¨e`, `"-`, `-(e)s`, or the dash alone. */
const ENDING = String.raw`(?:[-–~¨]|["=][-–]?(?=\p{Ll}{0,2}(?:$|[\s,)])))(?:[-–¨"]|\u0308)*[\p{Ll}()]{0,7}`;
const ENDINGS = String.raw`${ENDING}(?:\s*[,/]\s*${ENDING})*`;
/** What a textbook adds after a word: `, -e`, ` (-n)`, ` (f)`, `, pl.`. */
const GRAMMAR = new RegExp(
  String.raw`(?:\s*,\s*${ENDINGS}|\s+\(${ENDINGS}\)|\s+\((?:${LABELS}|[PS][lg])\.?\)|,\s*(?:${LABELS}|Pl)\.)(?=\s*(?:$|[|;,(]|/\s))`,
  'gu',
);
/** Pairs of articles for the two genders of one noun. */
const ARTICLES =
  /^(der\/die|die\/der|der\/das|das\/der|ein\/eine|el\/la|los\/las|un\/una|le\/la|un\/une|o\/a|os\/as|um\/uma|il\/la|lo\/la|de\/het) /i;
/** `Lehrer(in)`, `colo(u)r`: letters in brackets that belong to the word before them. */
const OPTIONAL_LETTERS = /(?<=[\p{L}\p{M}])\(-?(\p{Ll}{1,5})\)/gu;
/** `abierto/a`, `Lehrer/-in`. Without a dash, only known endings: `and/or` has none. */
const OTHER_ENDING = /([\p{L}\p{M}]{3,})\/(?:-(\p{Ll}{1,5})|(as?|in|innen|e))(?![\p{L}\p{M}])/gu;

/**
 * The forms of an entry as textbooks write it. The first goes on the board, and each is a right
 * answer: `der/die Lehrer(in)` gives `der Lehrer` and `die Lehrerin`. A title has one form.
 */
export function formsOf(written: string, { commaSeparates }: Notation = {}): string[] {
  if (!HAS_NOTATION.test(written)) return [written];
  const forms = [written.replace(GRAMMAR, '')]
    .flatMap((text) => splitAt(text, /\|/))
    .flatMap((text) => splitAt(text, /;/, areSynonyms))
    .flatMap((text) => splitAt(text, /\s\/\s/))
    .flatMap((text) => (commaSeparates ? splitAt(text, /(?<!\d),|,(?!\d)|[،、，]/) : text))
    .flatMap(bothGenders);
  return forms.every(hasLetter) ? [...new Set(forms)] : [written];
}

/** Whether the answer to "do commas separate answers?" changes how this is played. */
export function hasAmbiguousComma(written: string): boolean {
  return formsOf(written, { commaSeparates: true }).length > formsOf(written).length;
}

/** A separator inside brackets separates nothing: `to catch (a bus; a cold)`. */
function splitAt(
  text: string,
  separator: RegExp,
  accept: (parts: string[]) => boolean = () => true,
): string[] {
  const outside = new RegExp(`(?:${separator.source})(?![^()]*\\))`);
  const parts = text.split(outside).map((part) => part.trim());
  const filled = parts.filter(Boolean);
  return parts.length > 1 && filled.length > 0 && filled.every(hasLetter) && accept(filled)
    ? filled
    : [text];
}

/** Not so the halves of a sentence: `To err is human; to forgive, divine`. */
function areSynonyms(parts: string[]): boolean {
  const isCapital = (part: string) => /^\P{L}*\p{Lu}/u.test(part);
  const areShort = parts.every((part) => part.split(/\s+/).length <= 2);
  return areShort || parts.every((part) => isCapital(part) === isCapital(parts[0]!));
}

/** The text without its optional parts, and with them. */
function bothGenders(text: string): string[] {
  const [, pair] = ARTICLES.exec(text) ?? [];
  const [first, second] = pair?.split('/').map((article) => `${article} `) ?? ['', ''];
  const rest = pair ? text.slice(pair.length + 1) : text;
  return [
    first + rest.replace(OPTIONAL_LETTERS, '').replace(OTHER_ENDING, '$1'),
    second +
      rest
        .replace(OPTIONAL_LETTERS, '$1')
        .replace(OTHER_ENDING, (_, word, dashed, known) => withEnding(word, dashed ?? known)),
  ];
}

/** What a second ending takes the place of. Any other is added: `profesor/a`, `Lehrer/in`. */
const REPLACED: Record<string, RegExp> = {
  a: /[oe]$/,
  as: /[oe]s$/,
  in: /e$/,
  euse: /eu[rx]$/,
  se: /[rx]$/,
  trice: /t(eur|ore)$/,
  rice: /eur$/,
  ive: /if$/,
  ve: /f$/,
  ère: /er$/,
  ière: /ier$/,
  ienne: /ien$/,
  enne: /en$/,
  elle: /el$/,
};

function withEnding(word: string, ending: string): string {
  // Spanish drops the accent of a last syllable that is the last no longer: `alemán/a`.
  const stem = /^as?$/.test(ending)
    ? word.replace(/[áéíó](?=[ns]$)/, (vowel) => vowel.normalize('NFD')[0]!)
    : word;
  return (Object.hasOwn(REPLACED, ending) ? stem.replace(REPLACED[ending]!, '') : stem) + ending;
}
