import { wordsOf } from 'guess-the-word/engine';
import { dealt, play } from '../spec-helpers/play';

/** The tiles from left to right, as a board lays them out. */
function drawn(view) {
  const along = (items, direction) => (direction === 'rtl' ? items.toReversed() : items);
  const ofRun = ({ tiles, direction }) => along(tiles, direction).map(({ text }) => text);
  const ofWord = (runs) => along(runs, view.direction).flatMap(ofRun).join('');
  return along(wordsOf(view), view.direction).map(ofWord).join(' ');
}

const backwards = (word) => [...word].reverse().join('');

it.each([
  ['wi-fi  zone', '__-__ ____'],
  ['عام 2024', '2024 ___'],
  ['عام ٢٠٢٤', '٢٠٢٤ ___'],
  ['ב-2024', '2024-_'],
  ['שעה 12:30', '12:30 ___'],
  ['מ 10 20', '20 10 _'],
])('lays %s out as %s', (word, tiles) => {
  expect(drawn(dealt(word).view)).toBe(tiles);
});

it.each([
  ['סרט Toy Story 2', `Toy Story 2 ${backwards('סרט')}`],
  ['ה-Star Wars', 'Star Wars-ה'],
  ['say אב גד now', `say ${backwards('אב גד')} now`],
])('keeps the order of each script in %s, and moves no tile', (word, tiles) => {
  const game = dealt(word);
  const places = (view) =>
    wordsOf(view).flatMap((runs) => runs.flatMap((run) => run.tiles.map(({ slot }) => slot)));
  const before = places(game.view);
  expect(drawn(play(game, ':reveal'))).toBe(tiles);
  expect(places(game.view)).toEqual(before);
});

it('closes the syllables of a finished word', () => {
  const game = dealt('학교', { language: 'ko' });
  expect(drawn(play(game, ...'ㅎㅏㄱ'))).toBe('ㅎㅏㄱㄱ_');
  expect(wordsOf(play(game, ':reveal'))[0][0].tiles).toEqual([
    { text: '학', status: 'found', slot: 0 },
    { text: '교', status: 'revealed', slot: 3 },
  ]);
  expect(game.view.mask).toBe('학교');
});

it('keeps the syllables of a lost word open, and its letters hidden', () => {
  const game = dealt('학교', { language: 'ko', settings: { lives: 1 } });
  expect(drawn(play(game, 'ㄱ', 'ㅁ'))).toBe('__ㄱㄱ_');
});
