import { readFileSync } from 'node:fs';
import {
  DEFAULT_PREFERENCES,
  mergePreferences,
  preferencesFormat,
  withChoices,
} from './preferences';

const chosen = (choices, at) => withChoices(DEFAULT_PREFERENCES, choices, at);

test('the frozen sample of version 2 opens whole', () => {
  const stored = JSON.parse(readFileSync(`${__dirname}/fixtures/preferences-2.json`, 'utf8'));
  expect(preferencesFormat.read(stored)).toEqual({
    ok: true,
    value: {
      ...stored.data,
      voices: {},
      dayLanguage: null,
      readerTypeface: false,
      wideSpacing: false,
      tint: false,
    },
  });
});

test('of version 1, what differs from its default counts as set', () => {
  const data = {
    savedAt: 7,
    theme: 'dark',
    picture: 'gallows',
    keyOrder: 'abc',
    typeToGuess: false,
  };
  const { value } = preferencesFormat.read({ format: 'preferences', version: 1, data });
  expect(value).toEqual(chosen({ theme: 'dark', typeToGuess: false }, 7));
});

test('a merge takes each choice from the side that set it last, either way round', () => {
  const old = chosen({ theme: 'dark', picture: 'snowman', sound: true }, 10);
  const fresh = chosen({ picture: 'gallows', language: 'es' }, 20);
  const merged = mergePreferences(fresh, old);
  expect(merged).toMatchObject({ theme: 'dark', picture: 'gallows', sound: true, language: 'es' });
  expect(mergePreferences(old, fresh)).toEqual(merged);
  expect(mergePreferences(merged, old)).toBe(merged);
});

test('a choice holds although the clock was put back', () => {
  const before = chosen({ theme: 'dark' }, 100);
  const after = withChoices(before, { theme: 'light' }, 50);
  expect(mergePreferences(before, after).theme).toBe('light');
});
