import { firstSettings } from './first-settings';

const variants = [{ id: 'classic' }, { id: 'word-list', wholeAnswers: true }];
const settings = { variant: 'classic', lives: 4, language: 'es' };
const last = { settings, source: { id: 'list', language: 'en' } };

test('a list keeps the settings that it was last set with, until its own language changes', () => {
  expect(firstSettings(last, variants, 'en')).toEqual(settings);
  expect(firstSettings(last, variants, 'fr')).toEqual({ ...settings, language: 'fr' });
});

test('a new list is played in a game that takes whole words, with no gallows', () => {
  expect(firstSettings(undefined, variants, 'de')).toMatchObject({
    variant: 'word-list',
    language: 'de',
    picture: 'snowman',
  });
});
