import {
  characters,
  directionOf,
  isLanguage,
  keysFor,
  labelOf,
  LANGUAGES,
} from 'guess-the-word/engine';
import { dealt, play } from '../spec-helpers/play';

const MISS = 'a miss';

/** `es strict` is Spanish with strict accents. */
function spellingOf(name) {
  const [language, strict] = name.split(' ');
  return { language, strictAccents: Boolean(strict) };
}

function keyboard(name, words = []) {
  const spelling = spellingOf(name);
  return keysFor(words, spelling)
    .map((key) => labelOf(key, spelling))
    .join('');
}

it('labels a key by each spelling, whichever was asked for before', () => {
  const labels = (key, ...names) => names.map((name) => labelOf(key, spellingOf(name)));
  expect(labels('i', 'en', 'tr', 'en')).toEqual(['I', 'İ', 'I']);
  expect(labels('ά', 'el', 'el strict', 'el')).toEqual(['Α', 'Ά', 'Α']);
});

it.each(['', ' strict'])('orders English%s keys as the collator does', (strict) => {
  const words = ['Zebra', 'QUIZ', 'Éclair', 'naïve', 'Ærø', 'жук'];
  // A regional tag takes no short cut.
  expect(keyboard(`en${strict}`, words)).toBe(keyboard(`en-GB${strict}`, words));
});

describe.each(['NFC', 'NFD'])('words in %s', (form) => {
  it.each([
    ['en', 'café', { e: '___é' }],
    ['fr', 'péremption', { e: '_é_e______' }],
    ['es', 'niño', { n: 'n___', ñ: 'n_ñ_' }],
    ['es strict', 'mamá', { a: '_a__', Á: '_a_á' }],
    ['de', 'Straße', { s: 'S_____', ß: 'S___ß_' }],
    ['fi', 'potku', { ö: MISS }],
    ['tr', 'ışık', { i: MISS, I: 'ı_ı_' }],
    ['ru', 'ёлка', { е: 'ё___' }],

    ['ru', 'синий', { и: '_и_и_', Й: '_и_ий' }],
    ['fr', 'cœur', { o: MISS, Œ: '_œ__' }],
    ['pl', 'łódź', { l: MISS, o: MISS, Ł: 'ł___', ź: 'ł__ź' }],
    ['tr', 'İzmir', { I: MISS, İ: 'İ__i_' }],
    ['tr', 'kâğıt', { g: MISS, a: '_â___' }],
    ['fi', 'šakki', { s: 'š____' }],
    ['fi', 'vävy', { w: MISS, a: MISS, ä: '_ä__' }],
    ['sv', 'smörgås', { o: MISS, a: MISS, Å: '_____å_' }],
    ['sv', 'idé', { e: '__é' }],
    ['nl', 'IJsland', { y: MISS, i: 'I______', j: 'IJ_____' }],
    ['nl', 'zeeën', { e: '_eeë_' }],
    ['uk', 'мʼяч', { я: '_ʼя_' }],
    ['uk', 'Київ', { і: MISS, Ї: '__ї_', и: '_иї_' }],
    ['uk', 'ґанок', { г: MISS, ґ: 'ґ____' }],
    ['el', 'κόσμος', { Σ: '__σ__ς', ο: '_όσ_ος' }],
    ['el strict', 'κόσμος', { ο: '____ο_', Ό: '_ό__ο_' }],
    ['he', 'מים', { ם: 'מ_ם' }],
    ['he', 'שָׁלוֹם', { ש: 'שָׁ___', ו: 'שָׁ_וֹ_', מ: 'שָׁ_וֹם' }],
    ['ar', 'أسماء', { ا: 'أ__اء' }],
    ['ar strict', 'أسماء', { ا: '___ا_', ء: '___اء' }],
    ['ar', 'تفاحة', { ه: MISS, ت: 'ت___ة' }],
    ['ar', 'كَتَبَ', { ت: '_تَ_' }],
    ['ar', 'جمـيل', { م: '_مـ__' }],
  ])('%s: %s', (name, word, guesses) => {
    const game = dealt(word.normalize(form), { settings: spellingOf(name) });
    for (const [letter, mask] of Object.entries(guesses)) {
      const { livesLeft } = game.view;
      const view = play(game, letter.normalize(form));
      expect(view.livesLeft < livesLeft ? MISS : view.mask).toBe(mask.normalize());
    }
  });
});

describe('the keyboard', () => {
  it('has a key for each of twenty thousand characters', () => {
    const hanzi = Array.from({ length: 20_000 }, (_, code) => String.fromCodePoint(0x4e00 + code));
    expect(keysFor(hanzi, { language: 'zh', strictAccents: false })).toHaveLength(20_026);
  });

  it.each([
    ['en', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['ar', 'اآبتثجحخدذرزسشصضطظعغفقكلمنهوي'],
    ['nl', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['fi', 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'],
    ['fr', 'AÆBCDEFGHIJKLMNOŒPQRSTUVWXYZ'],
    ['de', 'ABCDEFGHIJKLMNOPQRSßTUVWXYZ'],
    ['de strict', 'AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ'],
    ['el', 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'],
    ['he', 'אבגדהוזחטיכלמנסעפצקרשת'],
    ['it', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['pl', 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ'],
    ['pt', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['ru', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'],
    ['es-MX', 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'],
    ['es strict', 'AÁBCDEÉFGHIÍJKLMNÑOÓPQRSTUÚÜVWXYZ'],
    ['sv', 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'],
    ['tr', 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'],
    ['uk', 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ'],
  ])('of %s is %s', (name, labels) => {
    expect(keyboard(name)).toBe(labels);
  });

  it('keeps the accent on a Greek capital where accents count', () => {
    expect(keyboard('el strict')).toMatch(/^ΑΆΒΓΔΕΈΖΗΉ/);
  });

  it('adds the letters that the list needs, each in its plainest form', () => {
    const extra = (words) => keysFor(words, spellingOf('en')).slice(26).join('');
    expect(extra(['Ёлка', 'Йод', 'café 7'])).toBe('адейкло');
    expect(extra(['שָׁ', '한'])).toBe('ש한');
    expect(keyboard('en strict', ['É'])).toContain('DEÉF');
    expect(keyboard('da', ['blåbær'])).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZÆÅ');
  });

  it('follows the language of the words, unless the match names another', () => {
    expect(play(dealt('ño', { language: 'es' }), 'n').mask).toBe('__');
    expect(play(dealt('ño', { language: 'es', settings: { language: 'en' } }), 'n').mask).toBe(
      'ñ_',
    );
  });
});

it.each([
  ['שלום', 'rtl'],
  ['3 - قطط', 'rtl'],
  ['cat', 'ltr'],
  ['a שלום', 'ltr'],
])('%s runs %s', (word, direction) => {
  expect([directionOf(word), dealt(word).view.direction]).toEqual([direction, direction]);
});

it('knows a language code when it sees one', () => {
  expect(['es', 'pt-BR', 'xx', 'not a code'].map(isLanguage)).toEqual([true, true, false, false]);
  expect(LANGUAGES.map(({ name }) => name)).toEqual(
    LANGUAGES.map(({ code }) => new Intl.DisplayNames('en', { type: 'language' }).of(code)),
  );
});

it('splits text into what a reader sees as characters', () => {
  expect(characters('ae\u0301👩‍🚀b')).toEqual(['a', 'é', '👩‍🚀', 'b']);
});
