import { voicesOf } from './voice-ranking';

const voice = (lang, name = lang, more = {}) => ({
  lang,
  name,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const best = (voices, language, locales = ['en-US']) =>
  voicesOf(voices, language, locales)[0]?.name;

test.each([
  ['pt', ['pt_PT', 'pt_BR'], 'pt_BR'],
  ['pt', ['por-PRT-f000', 'por-BRA-f000'], 'por-BRA-f000'],
  ['pt-PT', ['por-BRA-f000', 'por-PRT-f000'], 'por-PRT-f000'],
  ['pt', ['pt-PT'], 'pt-PT'],
  ['no', ['sv-SE', 'nb-NO'], 'nb-NO'],
  ['nb', ['no-NO'], 'no-NO'],
  ['en', ['eng-US-f000'], 'eng-US-f000'],
  ['de', ['deu-DEU-default'], 'deu-DEU-default'],
  ['he', ['iw_IL'], 'iw_IL'],
  ['zh', ['zh_TW_#Hant', 'zh_CN_#Hans'], 'zh_CN_#Hans'],
  ['es', ['est', '', 'x'], undefined],
])('words in %s, among %j, get %s', (language, tags, name) => {
  const voices = tags.map((tag) => voice(tag));
  expect(best(voices, language)).toBe(name);
});

test('the player’s own accent comes before that of most speakers', () => {
  const voices = [voice('en-US'), voice('en-GB')];
  expect(best(voices, 'en', ['de-DE', 'en-GB'])).toBe('en-GB');
  expect(best(voices, 'en', ['de-DE'])).toBe('en-US');
});

test('a joke voice comes last, though Safari marks them all as the default', () => {
  const apple = (name, id, lang = 'en-US') =>
    voice(lang, name, { voiceURI: `com.apple.${id}`, default: true });
  const voices = [
    apple('Schlechte Neuigkeiten', 'speech.synthesis.voice.BadNews'),
    apple('Opa', 'eloquence.en-US.Grandpa'),
    voice('en-US', 'Zarvox', { default: true }),
    apple('Daniel', 'voice.compact.en-GB.Daniel', 'en-GB'),
  ];
  expect(best(voices, 'en')).toBe('Daniel');
});
