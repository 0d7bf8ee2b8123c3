import { TestBed } from '@angular/core/testing';
import {
  duelFormat,
  preferencesFormat,
  resultFormat,
  saveFormat,
  trashFormat,
} from 'guess-the-word/records';
import { readFileSync } from 'node:fs';
import { ListStore } from '../lists/list-store';
import { Disk } from '../storage/disk';
import { PreferenceStore } from '../storage/preference-store';
import { RecordStore } from '../storage/record-store';
import { storeLastWrites } from './last-writes';
import { SaveSlot } from './save-slot';

const frozen = (name) => readFileSync(`projects/records/fixtures/${name}.json`, 'utf8');
const [{ save, result }] = JSON.parse(frozen('last-writes-1')).data.writes;
const savedAt = (time) => ({ ...save.data, savedAt: time });
const pause = () => new Promise((resolve) => setTimeout(resolve));

let store;
const put = (time) => store.transact((records) => records.put(saveFormat, 'game', savedAt(time)));
const stored = () => store.get(saveFormat, 'game');

function openPage() {
  TestBed.resetTestingModule();
  store = TestBed.inject(RecordStore);
}

/** Leaves the page before the disk has said anything of `change`, and opens the next. */
async function leaveDuring(change, { isWritten = false } = {}) {
  const { write } = Disk.prototype;
  let written;
  const stall = jest.spyOn(Disk.prototype, 'write').mockImplementation(function (decide) {
    if (isWritten) written = write.call(this, decide);
    return new Promise(() => null);
  });
  await change();
  await pause();
  await written;
  dispatchEvent(new Event('pagehide'));
  await pause();
  stall.mockRestore();
  openPage();
}

beforeEach(() => {
  localStorage.clear();
  openPage();
});

describe.each([false, true])('where the first write reached the disk: %s', (isWritten) => {
  afterEach(() => expect(localStorage).toHaveLength(0));

  test('settings are kept', async () => {
    const preferences = TestBed.inject(PreferenceStore);
    await preferences.loaded;
    const choose = () => [{ theme: 'dark' }, { sound: true }].map((one) => preferences.change(one));
    await leaveDuring(choose, { isWritten });
    await storeLastWrites(store);
    expect(await store.get(preferencesFormat, 'player')).toMatchObject({
      theme: 'dark',
      sound: true,
    });
  });

  test('moves are kept, with their result', async () => {
    const slot = new SaveSlot(store, 'game', await put(1));
    const play = async () => {
      void slot.write({ save: savedAt(2) });
      await pause();
      void slot.write({ save: savedAt(3), result: result.data });
    };
    await leaveDuring(play, { isWritten });
    await storeLastWrites(store);
    expect(await stored()).toEqual(savedAt(3));
    expect((await store.all(resultFormat)).size).toBe(1);
  });

  test('a deleted list is in the trash, once', async () => {
    const entries = [{ word: 'ox', hint: null }];
    const list = await TestBed.inject(ListStore).add({ name: 'Pets', language: 'en', entries });
    openPage();
    const lists = TestBed.inject(ListStore);
    await lists.load();
    await leaveDuring(() => void lists.delete([list]), { isWritten });
    await storeLastWrites(store);
    expect(await new Disk().read((disk) => disk.entries('list/', 'list/'))).toEqual([]);
    expect([...(await store.all(trashFormat)).values()]).toMatchObject([{ label: 'Pets' }]);
  });
});

test('what another tab has chosen since stays too', async () => {
  const preferences = TestBed.inject(PreferenceStore);
  await preferences.loaded;
  await leaveDuring(() => preferences.change({ theme: 'dark' }));
  TestBed.inject(PreferenceStore).change({ sound: true });
  await storeLastWrites(store);
  expect(await store.get(preferencesFormat, 'player')).toMatchObject({
    theme: 'dark',
    sound: true,
  });
});

test('a page that lives on stores its writes itself, and leaves none', async () => {
  const writing = put(1);
  dispatchEvent(new Event('pagehide'));
  for (let turn = 0; turn < 200; turn++) await null;
  expect(localStorage).toHaveLength(1);
  await writing;
  expect(localStorage).toHaveLength(0);
});

test('the frozen sample is stored ahead of the next read', async () => {
  localStorage.setItem('guess-the-word/pending-writes/x', frozen('pending-writes-1'));
  await new Disk().write(async () => [['save/two-players/here', { ...save, revision: '6w5v4u' }]]);
  const storing = storeLastWrites(store);
  expect(await store.get(duelFormat, 'two-players/here')).toMatchObject({ score: [2, 1] });
  expect(await store.get(saveFormat, 'two-players/here')).toBeUndefined();
  await storing;
});

describe('the moves that release 1 left', () => {
  const KEY = 'guess-the-word/last-writes/game';

  test('are stored with their result', async () => {
    localStorage.setItem(KEY, frozen('last-writes-1'));
    await storeLastWrites(store);
    expect(await stored()).toEqual(save.data);
    expect([...(await store.all(resultFormat)).values()]).toEqual([result.data]);
    expect(localStorage.getItem(KEY)).toBeNull();
  });

  test('never undo what another tab has played since', async () => {
    localStorage.setItem(KEY, frozen('last-writes-1'));
    await put(3);
    await storeLastWrites(store);
    expect(await stored()).toEqual(savedAt(3));
  });
});

test('the writes of a newer release are left for it', async () => {
  const newer = frozen('pending-writes-1').replace('"version":1', '"version":99');
  localStorage.setItem('guess-the-word/pending-writes/x', newer);
  await storeLastWrites(store);
  expect(localStorage).toHaveLength(1);
});
