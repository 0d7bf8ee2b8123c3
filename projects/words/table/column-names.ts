import { LANGUAGES } from 'guess-the-word/engine';
import { languageOfCode } from '../language';
import { GROUP_NAMES, PERIOD_NAMES } from '../sections/labels';

export interface Meaning {
  role: 'word' | 'hint' | 'example' | 'language' | 'other';
  /** Of two columns with one role, the lower rank wins: “word” before “title”. */
  rank: number;
  /** A weak name is also an everyday word, and alone makes no header. */
  isWeak: boolean;
  language?: string;
}

// Each list runs through the offered languages.
const NAMES: [Meaning['role'], 'strong' | 'weak', string][] = [
  [
    'word',
    'strong',
    'word words palabra palabras mot mots wort wörter parola parole palavra palavras woord woorden ' +
      'słowo słowa słówko wyraz kelime sözcük ord sana sanat слово слова λέξη λέξεις מילה מלה מילים ' +
      'كلمة الكلمة slovo slovíčko riječ beseda szó cuvânt cuvântul paraula hitza orð sõna vārds ' +
      'žodis fjala gair kata perkataan neno salita từ_vựng дума реч збор сөз söz სიტყვა բառ واژه کلمه ' +
      'لغت لفظ शब्द শব্দ சொல் పదం ಪದ വാക്ക് શબ્દ ਸ਼ਬਦ คำ คำศัพท์ 단어 낱말 単語 单词',
  ],
  [
    'word',
    'strong',
    'term terms término terme begriff vokabel termine termo begrip termin hasło terim begrepp termi ' +
      'термин термін όρος מונח مصطلح المصطلح',
  ],
  [
    'word',
    'strong',
    'title título titre titel titolo tytuł başlık otsikko название заголовок назва τίτλος כותרת ' +
      'عنوان العنوان',
  ],
  [
    'word',
    'weak',
    'answer solution vocabulary vocab phrase headword front name text movie film spelling spellings singular expression',
  ],
  [
    'hint',
    'strong',
    'hint hints clue clues pista pistas indice hinweis tipp indizio suggerimento dica aanwijzing ' +
      'podpowiedź wskazówka ipucu ledtråd vihje подсказка підказка υπόδειξη στοιχείο βοήθεια רמז ' +
      'تلميح التلميح nápověda pomôcka natuknica namig indiciu užuomina petunjuk pahiwatig kidokezo ' +
      'gợi_ý подсказване მინიშნება հուշում راهنما اشارہ संकेत ইঙ্গিত குறிப்பு సూచన คำใบ้ 힌트 ヒント 提示',
  ],
  [
    'hint',
    'strong',
    'definition definitions definición définition definizione definição definitie definicja tanım ' +
      'määritelmä определение визначення ορισμός הגדרה تعريف التعريف definice definícia ' +
      'definicija definíció definiție definició definisjon definisi định_nghĩa дефиниция परिभाषा 정의 定義',
  ],
  [
    'hint',
    'weak',
    'meaning translation significado traducción signification traduction bedeutung übersetzung ' +
      'significato traduzione tradução betekenis vertaling znaczenie tłumaczenie anlam çeviri ' +
      'betydelse översättning merkitys käännös значение перевод значення переклад σημασία μετάφραση ' +
      'פירוש תרגום معنى ترجمة význam překlad jelentés arti nghĩa معنی अर्थ অর্থ பொருள் ความหมาย 뜻 의미 意味 ' +
      'description explanation question back',
  ],
  [
    'example',
    'weak',
    'example examples sentence sentences example_sentence sample_sentence dictation context usage ejemplo ' +
      'frase oración exemple beispiel beispielsatz satz esempio exemplo voorbeeld zin przykład zdanie ' +
      'örnek exempel esimerkki пример предложение приклад речення παράδειγμα דוגמה مثال جملة 예문 例文 例句',
  ],
  [
    'other',
    'weak',
    '# id no nr number index level difficulty category topic theme tag ' +
      'tags type pos gender note notes comment comments date year image picture emoji audio plural ' +
      `${PERIOD_NAMES} ${GROUP_NAMES}`,
  ],
];

/** In these, a header may name any language, or give their code. In the rest, their own or English. */
const WIDELY_WRITTEN = 'en ar nl fi fr de el he it pl pt ru es sv tr uk'.split(' ');
const OTHER_LANGUAGES = 'ga ja la zh'.split(' ');

/** Not the vowel signs of India and South-East Asia, which make other words. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;

/** Ignores case and accents, and the dot that Turkish capitals add or take. */
export const foldName = (name: string) =>
  name.toLowerCase().normalize('NFD').replace(ACCENTS, '').replaceAll('ı', 'i');

let meanings: Map<string, Meaning> | undefined;

function listMeanings(): Map<string, Meaning> {
  const listed = new Map<string, Meaning>();
  const offered = LANGUAGES.map(({ code }) => code);
  const named = (language: string): Meaning => ({
    role: 'language',
    rank: 0,
    isWeak: true,
    language,
  });
  for (const speaker of offered) {
    const isWide = WIDELY_WRITTEN.includes(speaker);
    const names = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
    for (const language of isWide ? [...offered, ...OTHER_LANGUAGES] : [speaker, 'en']) {
      const name = names.of(language);
      if (name) listed.set(foldName(name), named(language));
    }
    if (isWide) listed.set(speaker, named(speaker));
  }
  NAMES.forEach(([role, strength, names], rank) => {
    const meaning = { role, rank, isWeak: strength === 'weak' };
    for (const name of names.split(' ')) listed.set(foldName(name).replace('_', ' '), meaning);
  });
  return listed;
}

/** What a column's name says about it: “Clue”, “Español”, “Hint (optional)”, “word (pt-BR)”. */
export function meaningOf(name: string): Meaning | undefined {
  const meaning = meaningOfWords(name.replace(/\([^()]*\)/g, ''));
  const aside = meaning && !meaning.language && /\(([^()]*)\)/.exec(name)?.[1];
  const language = aside && (languageOfCode(aside) ?? meaningOfWords(aside)?.language);
  return language ? { ...meaning, language } : meaning;
}

function meaningOfWords(name: string): Meaning | undefined {
  const known = (meanings ??= listMeanings());
  const parts = foldName(name).match(/[\p{L}\p{M}\d#]+/gu);
  if (!parts || parts.length > 2) return undefined;
  if (known.has(parts.join(' '))) return known.get(parts.join(' '));
  const [first, second] = parts.map((part) => known.get(part));
  // “Word 1”, “Word 2”.
  if (first?.role === 'word' && /^\d+$/.test(parts[1]!)) return { ...first, isWeak: true };
  if (!first || !second) return undefined;
  if (first.role === 'example' && second.role === 'hint') return { ...first, role: 'other' };
  if (first.language) return { ...second, language: first.language };
  return second.language ? { ...first, language: second.language } : { ...second, isWeak: true };
}
