import { TestBed } from '@angular/core/testing';
import { resultFormat, saveFormat } from 'guess-the-word/records';
import { readFileSync } from 'node:fs';
import { RecordStore } from '../storage/record-store';
import { leaveLastWrites, storeLastWrites } from './last-writes';

const KEY = 'guess-the-word/last-writes/game';
const frozen = readFileSync('projects/records/fixtures/last-writes-1.json', 'utf8');
const [{ save, result }] = JSON.parse(frozen).data.writes;
const savedAt = (time) => ({ ...save.data, savedAt: time });

let store;
const put = (time) => store.transact((records) => records.put(saveFormat, 'game', savedAt(time)));
const stored = () => store.get(saveFormat, 'game');

beforeEach(() => {
  localStorage.clear();
  store = TestBed.inject(RecordStore);
});

test('the frozen sample is stored with its result, ahead of the next read', async () => {
  localStorage.setItem(KEY, frozen);
  const storing = storeLastWrites(store);
  expect(await stored()).toEqual(save.data);
  expect([...(await store.all(resultFormat)).values()]).toEqual([result.data]);
  await storing;
  expect(localStorage.getItem(KEY)).toBeNull();
});

test('the moves are stored where the write before them had ended after all', async () => {
  leaveLastWrites(
    'game',
    [await put(1), await put(2)],
    [{ save: savedAt(2) }, { save: savedAt(3) }],
  );
  await storeLastWrites(store);
  expect(await stored()).toEqual(savedAt(3));
});

test('they never undo what another tab has played since', async () => {
  leaveLastWrites('game', [await put(1)], [{ save: savedAt(2), result: result.data }]);
  await put(3);
  await storeLastWrites(store);
  expect(await stored()).toEqual(savedAt(3));
  expect((await store.all(resultFormat)).size).toBe(0);
  expect(localStorage.getItem(KEY)).toBeNull();
});

test('those of a newer release are left for it', async () => {
  const newer = frozen.replace('"save","version":2', '"save","version":99');
  localStorage.setItem(KEY, newer);
  await storeLastWrites(store);
  expect(await stored()).toBeUndefined();
  expect(localStorage.getItem(KEY)).toBe(newer);
});
