import { CoachClient } from './coach-client';
import { FakeWorker } from './spec-helpers/fake-worker';
import { gameOf } from './spec-helpers/game-of';

jest.mock('./start-worker', () => ({ startWorker: () => new FakeWorker() }));

const WORDS = ['cat', 'cot', 'cut', 'dog'];
const ENGLISH = { language: 'en', strictAccents: false };
let client;

beforeEach(() => {
  FakeWorker.started = [];
  client = new CoachClient();
});

it('advises from what the player sees', async () => {
  const advice = await client.suggest(WORDS, gameOf(WORDS, ['c']).view);
  expect(advice).toEqual({ letter: 't', candidates: 3, winChance: 1, proven: true });
});

it('guesses once no word fits', async () => {
  const hunch = await client.suggest(WORDS, gameOf(['coat'], ['c']).view);
  expect(hunch).toMatchObject({ isGuess: true, letter: 't', candidates: 0 });
});

it('sends a list once, and again when its words or spelling change', async () => {
  const { view } = gameOf(WORDS);
  await Promise.all([
    client.suggest(WORDS, view),
    client.suggest([...WORDS], view),
    client.suggest(WORDS.with(3, 'dig'), view),
    client.rate(WORDS.with(3, 'dig'), { ...ENGLISH, strictAccents: true }, 6),
  ]);
  expect(FakeWorker.started).toHaveLength(1);
  const sent = FakeWorker.started[0].requests.map((request) => 'list' in request);
  expect(sent).toEqual([true, false, true, true]);
});

it('never tells the worker an answer that the player did not find', async () => {
  const game = gameOf(['zebra', 'mouse'], ['e']);
  const view = game.play({ kind: 'reveal' });
  expect(await client.review(['zebra', 'mouse'], view)).toHaveLength(1);
  const { task } = FakeWorker.started[0].requests[0];
  expect(task.round.slots.map(({ text }) => text).join('')).toBe('_e___');
  expect(JSON.stringify(task)).not.toContain('zebra');
});

it('rates every word, with progress', async () => {
  const onProgress = jest.fn();
  const { ratings } = await client.rate(WORDS, ENGLISH, 6, onProgress);
  expect(ratings.map(({ word }) => word)).toEqual(WORDS);
  expect(ratings.every(({ difficulty }) => difficulty > 0)).toBe(true);
  expect(onProgress).toHaveBeenLastCalledWith(4, 4);
});

it('ends a worker whose work is cancelled, and gives the next request a new one', async () => {
  const controller = new AbortController();
  const cancelled = client.rate(WORDS, ENGLISH, 6, () => controller.abort(), controller.signal);
  const next = client.rate(WORDS, ENGLISH, 6);
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  expect(await next).toMatchObject({ words: 4 });
  expect(FakeWorker.started.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

it('says so when the worker fails, and recovers', async () => {
  await expect(client.rate(WORDS, ENGLISH, 0)).rejects.toThrow('worker failed');
  expect(await client.rate(WORDS, ENGLISH, 6)).toMatchObject({ won: 4 });
});
