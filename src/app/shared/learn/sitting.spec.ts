import { TestBed } from '@angular/core/testing';
import { listDeck } from 'guess-the-word/learn';
import { readReviews } from 'guess-the-word/records';
import { ListStore } from '../../core/lists/list-store';
import { Backups } from '../../core/backup/backups';
import { injectLearning, LearnStore } from '../../core/learn/learn-store';
import { Sitting } from './sitting';

const entriesOf = (words, hint = 'A pet') => words.map((word) => ({ word, hint }));
let store, today;

async function until(holds) {
  for (TestBed.tick(); !holds(); TestBed.tick()) await new Promise((go) => setTimeout(go));
}

async function openDevice() {
  TestBed.resetTestingModule();
  globalThis.indexedDB = new IDBFactory();
  store = TestBed.inject(LearnStore);
  today = TestBed.runInInjectionContext(injectLearning);
  await until(today.learning);
}

async function learn(words) {
  const content = { name: 'Pets', language: 'en', entries: entriesOf(words) };
  const list = await TestBed.inject(ListStore).add(content);
  await store.plan(listDeck(list));
  await until(today.wordsLeft);
  return list;
}

/** Takes so many steps without a mistake, and calls `between` after each. */
async function sit(steps, between = () => undefined) {
  const sitting = TestBed.runInInjectionContext(() => new Sitting());
  await until(sitting.place);
  for (let step = 0; step < steps; step++) {
    await sitting.next();
    between();
  }
  return sitting.place();
}

const reviewsOf = async (key) => readReviews((await store.logOf('device'))[key].reviews);
const wait = (minutes) => jest.setSystemTime(Date.now() + minutes * 60_000);

beforeEach(async () => {
  jest.useFakeTimers({
    now: new Date(2027, 0, 31, 23, 50),
    advanceTimers: true,
    doNotFake: ['setImmediate', 'setTimeout', 'clearTimeout', 'nextTick', 'queueMicrotask'],
  });
  await openDevice();
});
afterEach(() => jest.useRealTimers());

test.each([
  [10, [20849, 20849, 20849]],
  [600, [20849, 20850, 20850]],
])('with %d minutes between steps at midnight, their days are %j', async (minutes, days) => {
  await learn(['dog']);
  expect((await sit(3, () => wait(minutes))).task).toBeNull();
  expect((await reviewsOf('en:dog')).map(({ day }) => day)).toEqual(days);
});

test('an edited list keeps its schedule, and gives the new hint', async () => {
  const { id } = await learn(['dog', 'cat']);
  await sit(6);
  await TestBed.inject(ListStore).update(id, () => ({
    entries: entriesOf(['newt', 'cat', 'dog'], 'New'),
  }));
  await until(() => today.agenda().fresh.length === 1);
  expect(today.agenda().done.map(({ entry }) => entry)).toEqual(entriesOf(['cat', 'dog'], 'New'));
});

test('a word missed in a game comes first if new, and again if it was learned', async () => {
  await learn(['dog']);
  await sit(3);
  await learn(['cat']);
  for (const entry of entriesOf(['Dog', 'Dog', 'gnu'], null)) await store.addMissed(entry, 'en');
  await until(() => today.wordsLeft() === 3);
  const { inHand, fresh } = today.agenda();
  expect([...inHand, ...fresh].map(({ entry }) => entry.word)).toEqual(['dog', 'gnu', 'cat']);
  expect((await reviewsOf('en:dog')).map(({ step }) => step).join()).toBe('meet,guess,spell,add');
});

test('another device’s backup adds its reviews once', async () => {
  await learn(['dog', 'cat']);
  await sit(6);
  const backup = await TestBed.inject(Backups).export();
  await openDevice();
  wait(1);
  await learn(['dog']);
  await sit(3);

  await TestBed.inject(Backups).import(backup);
  expect(await TestBed.inject(Backups).import(backup)).toMatchObject({ added: 0, conflicts: [] });
  expect([(await reviewsOf('en:dog')).length, (await reviewsOf('en:cat')).length]).toEqual([6, 3]);
  await until(() => today.learning().decks.length === 2);
});
