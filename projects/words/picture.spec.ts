import { checkEntry, isPicture } from './index';
import { read } from './spec-helpers/read';
import { workbook } from './spec-helpers/workbook';

it.each([
  ['dog,🐶', '🐶'],
  ['🐶\tdog', '🐶'],
  ['dog, 🐶 I bark!', '🐶 I bark!'],
  ['dog\nI bark, said the 🐶', 'I bark, said the 🐶'],
  ['dog;🐶;I bark!', 'I bark!'],
  ['Word,Hint,Emoji\ndog,,🐶', null],
  ['[{"word":"dog","clue":"I bark!","picture":"🐶"}]', 'I bark!'],
  [workbook({ Pets: [['🐶', 'dog', 'I bark!']] }), 'I bark!'],
])('finds the picture in file %#, and leaves the hint as it is', async (file, hint) => {
  const layout = String(file).startsWith('dog\n') ? 'pairs' : undefined;
  const { entries, notes } = await read(file, { layout });
  expect(entries).toEqual([{ word: 'dog', hint, picture: '🐶' }]);
  expect(notes).toEqual([]);
});

it.each(['I bark!', '🐶 or 🐺', 'the 🐶 barks', 'Acme™', 'chienne ♀', '1'])(
  'finds none in %j',
  async (hint) => {
    expect((await read(`word\thint\ndog\t${hint}`)).entries).toStrictEqual([{ word: 'dog', hint }]);
  },
);

it('knows one emoji, however many code points it has', () => {
  const emoji = ['☀', '☀️', '👍🏽', '👩🏿‍🚒', '👨‍👩‍👧‍👦', '🇺🇦', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '7️⃣'];
  expect([...emoji, '', 'a', '7', '©', '🐶🐶', '🐶!'].filter(isPicture)).toEqual(emoji);
  expect(checkEntry('dog', null, ' 🐶').entry.picture).toBe('🐶');
  expect(checkEntry('dog', null, '<img>').entry).toStrictEqual({ word: 'dog', hint: null });
});
