import { readFileSync } from 'node:fs';
import { newGame, NOON, play, sample, throughJson } from '../engine/spec-helpers/play';
import { resultFormat } from './result';
import { saveFormat } from './save';

const variant = sample({
  players: 'rivals',
  wholeAnswers: true,
  options: [{ name: 'who', label: 'Who', type: 'text', default: 'Ada, Ben', namesPlayers: true }],
  actions: [{ id: 'roll', label: 'Roll', faces: [{ value: 6, label: 'Six' }] }],
  deal: ({ entry }) => ({ ...entry, lives: 6, seconds: 30 }),
  effect: () => ({ points: 2, lives: 1, facts: { a: 1 }, secret: [2], passTurn: true, seconds: 9 }),
});
const words = {
  entries: ['학교', '학생'].map((word) => ({ word, hint: '공부', picture: '🏫' })),
  language: 'ko',
};
const frozen = (name) => JSON.parse(readFileSync(`${__dirname}/fixtures/${name}.json`, 'utf8'));

/** Its first round is won, and its second has run out of time. */
function saveWithEveryField() {
  let seconds = 0;
  const now = () => new Date(NOON.getTime() + seconds * 1000);
  const game = newGame([], { variant, words, now, settings: { eachWordOnce: true, timeScale: 2 } });
  game.start();
  play(game, ':roll', game.saved.round.word);
  game.start();
  game.play({ kind: 'hint' });
  play(game, ':roll', 'ㄱ');
  seconds = 60;
  game.play({ kind: 'timeout' });
  game.start();
  const dealtFrom = { listId: 'school', language: 'ko' };
  return { savedAt: NOON.getTime(), listId: 'school', dealtFrom, game: game.saved };
}

it('keeps every field that the engine writes', () => {
  const value = saveWithEveryField();
  expect(saveFormat.read(throughJson(saveFormat.write(value)))).toEqual({ ok: true, value });
});

it.each([
  ['save-2', saveFormat],
  ['result-2', resultFormat],
])('opens the frozen %s whole', (name, format) => {
  expect(format.read(frozen(name))).toEqual({ ok: true, value: frozen(name).data });
});

it('replays the frozen save as it ended', () => {
  const saved = saveFormat.read(frozen('save-2')).value.game;
  expect(newGame([], { variant, words, saved }).view).toMatchObject({
    state: 'lost',
    timedOut: true,
    livesLeft: 8,
    mask: expect.stringMatching(/^__ㄱ/),
    players: [{ points: 2 }, { points: 2 }],
    match: { isOver: true },
  });
});
