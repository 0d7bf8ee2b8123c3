import {
  characters,
  directionOf,
  isLanguage,
  keyOf,
  keysFor,
  labelOf,
  LANGUAGES,
  languagesOf,
  slotsOf,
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
    ['cs', 'řeka', { r: MISS }],
    ['hi', 'किताब', { क: 'कि__', तू: 'किता_' }],
    ['th', 'ม้า', { ม: 'ม้_' }],
    ['ko', '학교', { ㄱ: '__ㄱㄱ_', ㅎ: 'ㅎ_ㄱㄱ_', ㅏ: 'ㅎㅏㄱㄱ_', ㅛ: '학교' }],

    ['ko', '닭', { ㄲ: MISS, '\u1100': '___ㄱ' }],
    ['hi strict', 'नमस्ते', { स: '__स्_', त: '__स्ते' }],
    ['bn', 'বাংলা', { ব: 'বাং_' }],
    ['ta', 'அம்மா', { ம: '_ம்மா' }],
    ['vi', 'đường', { d: MISS, o: MISS, ơ: '__ờ__' }],
    ['ja', 'パンダ', { は: 'パ__' }],
    ['fa', 'کتابی', { ك: 'ک____', ي: 'ک___ی' }],
    ['fa strict', 'كتابي', { ک: 'ك____', ی: 'ك___ي' }],
    ['ar strict', 'كتابي', { ک: 'ك____', ی: 'ك___ي' }],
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
    ['ar', 'أسماء', { ا: 'أ__ا_', ء: 'أ__اء' }],
    ['ar', 'سؤال', { و: '_ؤ__', ا: '_ؤا_' }],
    ['ar', 'طائرة', { ي: '__ئ__', ة: '__ئ_ة' }],
    ['ar', 'آلة', { ا: 'آ__' }],
    ['ar', 'مستشفى', { ي: MISS, ى: '_____ى' }],
    ['fa', 'مؤمن', { و: '_ؤ__' }],
    ['fa', 'رأس', { ا: '_أ_' }],
    ['fa', 'پائیز', { ی: '__ئی_' }],
    ['lt', 'knyga', { i: MISS, y: '__y__' }],
    ['sv', 'müsli', { y: MISS, u: '_ü___' }],
    ['ar strict', 'أسماء', { ا: '___ا_', ء: '___اء' }],
    ['ar', 'تفاحة', { ه: MISS, ت: 'ت____', ة: 'ت___ة' }],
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
  /** Letters that are only another form of their key, such as a final one. */
  const FORMS = 'ςσ ךכ םמ ןנ ףפ ץצ ឲឱ ๅา őö űü ئی'.split(' ');

  it('has a key for each letter of each alphabet, or opens it by the one that it is drawn on', () => {
    const strays = LANGUAGES.flatMap(({ code, letters }) => {
      const spelling = spellingOf(code);
      const keys = keysFor([], spelling);
      return [...letters].flatMap((letter) => {
        const key = keyOf(letter, keys, spelling);
        const parts = letter.normalize('NFD');
        const isDrawnOn = key && [...key.normalize('NFD')].every((part) => parts.includes(part));
        return isDrawnOn || FORMS.includes(letter + key) ? [] : `${code}: ${letter} by ${key}`;
      });
    });
    expect(strays).toEqual([]);
  });

  it('has a key for each of twenty thousand characters', () => {
    const hanzi = Array.from({ length: 20_000 }, (_, code) => String.fromCodePoint(0x4e00 + code));
    expect(keysFor(hanzi, { language: 'zh', strictAccents: false })).toHaveLength(20_026);
  });

  it.each([
    ['en', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    ['ar', 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي'],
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

  it.each([
    ['en', ['café 7'], keyboard('en')],
    ['en', ['привет'], keyboard('bg')],
    ['en', ['кот'], keyboard('bg')],
    ['en', ['мышь', 'кит'], keyboard('ru')],
    ['en', ['cat', 'кот'], keyboard('en') + keyboard('bg')],
    ['en', ['שָׁ'], keyboard('he')],
    ['en', ['한'], keyboard('ko')],
    ['en', ['Straße'], keyboard('de')],
    ['ru', ['DVD'], keyboard('en')],
    ['he strict', ['שָׁלוֹם'], keyboard('he')],
    ['hi strict', ['किताब', 'ज़मीन'], keyboard('hi')],
    ['pl', ['wideo', 'video'], 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ'],
    ['nb', [], keyboard('da')],
  ])('of %s for %j is made of whole alphabets', (name, words, labels) => {
    expect(keyboard(name, words)).toBe(labels);
  });

  it('hides a letter that no alphabet has among its neighbours', () => {
    expect(keyboard('en', ['ᎠᎡ'])).toBe('ᎠᎡᎢᎣᎤᎥᎦᎧᎨᎩᎪᎫᎬᎭᎮᎯ');
  });

  it('names a key by its small letter, however the list writes it', () => {
    expect(keysFor(['Ⲁ'], spellingOf('en'))).toContain('ⲁ');
  });

  it('takes as neighbours only letters', () => {
    expect([...keyboard('en', ['ⵧ'])].sort().join('')).toBe('ⵠⵡⵢⵣⵤⵥⵦⵧ');
  });

  it('labels Georgian with the letters that it is written in', () => {
    expect(labelOf('ა', spellingOf('ka'))).toBe('ა');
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

it('takes a language that can be compared, though it has no alphabet here', () => {
  expect(LANGUAGES.map(({ code }) => code)).not.toContain('zh');
  expect(isLanguage('zh')).toBe(true);
});

it('splits text into what a reader sees as characters', () => {
  expect(characters('ae\u0301👩‍🚀b')).toEqual(['a', 'é', '👩‍🚀', 'b']);
});

it.each([
  ['학교', 'ㅎ ㅏ ㄱ ㄱ ㅛ'],
  ['닭', 'ㄷ ㅏ ㄹ ㄱ'],
  ['किताब', 'कि ता ब'],
  ['क्षत्रिय', 'क् ष त् रि य'],
  ['ம்மா', 'ம் மா'],
  ['ม้า', 'ม้ า'],
  ['ខ្មែរ', 'ខ្ មែ រ'],
  ['စာ', 'စာ'],
  ['é👩‍🚀', 'é 👩‍🚀'],
])('splits %s into the slots %s, however it is composed', (word, slots) => {
  expect(slotsOf(word)).toEqual(slots.split(' '));
  expect(slotsOf(word.normalize('NFD'))).toEqual(slots.split(' '));
});

describe('languagesOf', () => {
  it.each([
    ['cat dog', 'en'],
    ['NIÑO gato', 'es'],
    ['Straße Tür', 'de'],
    ['ışık İzmir', 'tr'],
    ['řeka', 'cs'],
    ['сок', 'ru'],
    ['їжак', 'uk'],
    ['שָׁלוֹם', 'he'],
    ['كتاب مدرسة', 'ar'],
    ['كتاب پدر', 'fa'],
    ['किताब', 'hi'],
    ['학교', 'ko'],
    ['ねこ パン', 'ja'],
    [`${'cat '.repeat(60)}café`, 'en'],
    ['پيك', 'fa'],
    ['ÑU-2!', 'es'],
    ['猫 犬', undefined],
    ['300', undefined],
  ])('suggests for %s first %s', (words, code) => {
    expect(languagesOf(words.split(' '))[0]).toBe(code);
  });

  it('names every language that fits', () => {
    expect(languagesOf(['niño', 'árbol'])).toEqual(['es', 'gl']);
  });
});
