import { defineMessages, inEnglish, variantTexts, wording } from 'guess-the-word/engine';
import { sample } from '../spec-helpers/play';

const m = defineMessages('test', {
  title: 'Results',
  words: '{count, plural, one {# word} other {# words}}',
  tie: 'A tie: {names}',
  found: '{kind, select, title {A title} other {A word}}: <{text}>',
});

test('a message is data, and English needs no catalogue', () => {
  expect(m.words({ count: 2 })).toMatchObject({ id: 'test.words', values: { count: 2 } });
  expect([m.title, m.words({ count: 1 })].map(inEnglish)).toEqual(['Results', '1 word']);
});

test('a catalogue brings its own plurals, and English stands in for what it lacks', () => {
  const say = wording('uk', {
    'test.words': '{count, plural, one {# слово} few {# слова} other {# слів}}',
  });
  expect([21, 3, 11].map((count) => say(m.words({ count })))).toEqual([
    '21 слово',
    '3 слова',
    '11 слів',
  ]);
  expect(say(m.title)).toBe('Results');
});

test('lists and inner messages are worded in the same language', () => {
  const say = wording('es', { 'test.tie': 'Empate: {names}', 'test.title': 'Resultados' });
  expect(say(m.tie({ names: ['Ana', 'Bo', m.title] }))).toBe('Empate: Ana, Bo y Resultados');
});

test('a player’s text stays text, and only it is quoted', () => {
  const say = wording('en', {}, (plain) => `[${plain}]`);
  expect(say(m.found({ kind: 'title', text: '{count}' }))).toBe('A title: <[{count}]>');
  expect(say('{count}')).toBe('{count}');
});

test('a variant’s fixed texts come out as they were written', () => {
  const name = "Rock 'n' {roll}";
  expect(variantTexts(sample({ name })).name.id).toBe('sample.name');
  expect(inEnglish(variantTexts(sample({ name })).name)).toBe(name);
});

test('a variant’s fixed texts have the ids that its translations use', () => {
  const choices = [{ value: 'easy', label: 'Easy' }];
  const faces = [{ value: 300, label: '$300' }];
  const variant = sample({
    instructions: ['Guess.'],
    options: [{ name: 'level', label: 'Level', type: 'choice', choices, default: 'easy' }],
    actions: [{ id: 'spin', label: 'Spin', enterPrompt: 'Enter spins.', faces }],
    scoring: { label: 'Points' },
  });
  const at = (place) => ({ id: `sample.${place}` });
  expect(variantTexts(variant)).toMatchObject({
    summary: at('summary'),
    instructions: [at('instructions.1')],
    options: { level: { label: at('option.level'), choices: { easy: at('option.level.easy') } } },
    actions: {
      spin: {
        label: at('action.spin'),
        enterPrompt: at('action.spin.enterPrompt'),
        faces: { 300: at('action.spin.300') },
      },
    },
    scoreLabel: at('score'),
  });
});

test('a message with no placeholder needs no call', () => {
  expect(defineMessages('test', { title: 'Results' }).title).toMatchObject({ id: 'test.title' });
});
