import { keysFor, LANGUAGES, languagesOf } from 'guess-the-word/engine';

/** The months and days, as CLDR writes them in a language. */
function calendarOf(language) {
  const names = (part, count, dateOf) => {
    const format = new Intl.DateTimeFormat(language, { [part]: 'long' });
    return Array.from({ length: count }, (_, at) => format.format(dateOf(at)));
  };
  return [
    ...names('month', 12, (month) => new Date(2027, month, 15)),
    ...names('weekday', 7, (day) => new Date(2027, 0, day + 1)),
  ];
}

// Japanese writes its calendar in kanji, which are guessed whole.
describe.each(LANGUAGES.filter(({ code }) => code !== 'ja'))('$name', ({ code }) => {
  const spelling = { language: code, strictAccents: false };

  it('spells its calendar with its own keys, which are at most 60', () => {
    const keys = keysFor(calendarOf(code), spelling);
    expect(keys).toEqual(keysFor([], spelling));
    expect(keys.length).toBeLessThanOrEqual(60);
    expect(languagesOf(calendarOf(code))).toContain(code);
  });
});
