import { checkVariant, VariantError } from 'guess-the-word/engine';
import { sample } from './spec-helpers/play';

const named = { name: 'size', label: 'Size' };
const choice = { ...named, type: 'choice', choices: [{ value: 's', label: 'S' }], default: 's' };
const number = { ...named, type: 'number', min: 1, max: 9, default: 5 };
const action = { id: 'peek', label: 'Peek', letters: () => [] };

it('returns a sound variant as it is', () => {
  const variant = sample({
    id: 'buy-a-vowel-22',
    hiddenAs: '⭐️',
    wholeAnswers: 'menu',
    options: [
      choice,
      { ...number, name: 'length' },
      { name: 'hard', label: 'Hard', type: 'flag' },
      { name: 'day', label: 'Day', type: 'date' },
    ],
    actions: [action, { ...action, id: 'spy' }],
    scoring: { label: 'Points', score: () => 0 },
  });
  expect(checkVariant(variant, [sample()])).toBe(variant);
});

it.each([
  [{ name: undefined }, '“name” is missing'],
  [{ summary: '' }, '“summary”: must not be empty'],
  [{ instructions: 'Guess.' }, '“instructions”: '],
  [{ deal: undefined }, '“deal” is missing'],
  [{ respond: 'yes' }, '“respond”: '],
  [{ hiddenAs: '__' }, '“hiddenAs”: must be one character'],
  [{ wholeAnswers: 'no' }, '“wholeAnswers”: '],
  [{ options: [{ ...named, type: 'colour' }] }, '“options.0.type”: '],
  [{ options: [{ type: 'flag' }] }, '“options.0.name” is missing'],
  [
    { options: [{ ...choice, choices: [{ value: 's' }] }] },
    '“options.0.choices.0.label” is missing',
  ],
  [
    { options: [{ ...choice, default: 'xl' }] },
    '“options.0”: its default must be one of its values',
  ],
  [{ options: [{ ...number, default: 10 }] }, '“options.0”: its default must be one of its values'],
  [{ options: [choice, number] }, '“options”: two have the same name'],
  [{ actions: [{ ...action, letters: ['e'] }] }, '“actions.0.letters”: '],
  [{ actions: [action, action] }, '“actions”: two have the same id'],
  [{ scoring: { score: () => 1 } }, '“scoring.label” is missing'],
  [{ actions: [{ id: 'spin', label: 'Spin', faces: [] }] }, '“actions.0.faces”: must not be empty'],
  [{ translations: { 'no code': {} } }, '“translations.no code”: is not a language code'],
])('refuses %j', (changes, cause) => {
  expect(() => checkVariant(sample(changes))).toThrow(
    `The variant “sample” failed in its definition: ${cause}`,
  );
});

it.each(['Sample', 'my game', '../up', '2x', 'trailing-', ''])('refuses the id %j', (id) => {
  expect(() => checkVariant(sample({ id }))).toThrow('must be small letters, digits and hyphens');
});

it.each([undefined, null, 'sample', () => sample()])('refuses %p, which is no object', (value) => {
  expect(() => checkVariant(value)).toThrow(VariantError);
  expect(() => checkVariant(value)).toThrow(
    '“without an id” failed in its definition: Invalid type',
  );
});

it('refuses an id that is taken', () => {
  expect(checkVariant(sample()).id).toBe('sample');
  expect(() => checkVariant(sample(), [sample({ id: 'other' }), sample()])).toThrow(
    'another variant has this id',
  );
});
