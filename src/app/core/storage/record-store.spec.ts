import { TestBed } from '@angular/core/testing';
import { duelFormat } from 'guess-the-word/records';
import { filter, firstValueFrom } from 'rxjs';
import { ASIDE, Database } from './database';
import { Disk } from './disk';
import { RecordStore } from './record-store';
import { Trash } from './trash';

const duel = (points) => ({
  savedAt: 1,
  names: ['A', 'B'],
  score: [points, 0],
  language: 'en',
  secret: null,
});
const onDisk = (key) => new Disk().read((disk) => disk.get(key));
const failing = (method, name) =>
  jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('Failed', name);
  });
let store, database;
const put = (name, points) => store.update(duelFormat, name, () => duel(points));

beforeEach(() => {
  store = TestBed.inject(RecordStore);
  database = TestBed.inject(Database);
});
afterEach(() => jest.restoreAllMocks());

test.each([
  ['get', undefined],
  ['put', duel(1)],
  ['remove', undefined],
])('%s first sets aside what a newer release wrote', async (method, after) => {
  const newer = { format: 'duel', version: 99, data: {} };
  await new Disk().write(async () => [['duel/x', newer]]);
  await store.transact((records) => records[method](duelFormat, 'x', duel(1)));

  expect(await store.get(duelFormat, 'x')).toEqual(after);
  expect(await database.entries(ASIDE)).toEqual([
    [expect.any(String), { key: 'duel/x', stored: newer }],
  ]);
  expect(await firstValueFrom(store.hasSetAside$)).toBe(true);
});

test('records are listed by prefix, from a first name on', async () => {
  for (const name of ['a/1', 'a/2', 'ab/1']) await put(name, 1);
  expect([...(await store.all(duelFormat, 'a/')).keys()]).toEqual(['a/1', 'a/2']);
  expect([...(await store.all(duelFormat, 'a/', 'a/2')).keys()]).toEqual(['a/2']);
});

test('changes that are made at once each build on the last', async () => {
  const addOne = () => store.update(duelFormat, 'x', (now) => duel((now?.score[0] ?? 0) + 1));
  await Promise.all([addOne(), addOne(), addOne()]);
  expect(await store.get(duelFormat, 'x')).toEqual(duel(3));
});

test('work that fails writes nothing', async () => {
  const work = store.transact(async (records) => {
    await records.put(duelFormat, 'x', duel(1));
    throw new Error('Midway');
  });
  await expect(work).rejects.toThrow('Midway');
  expect([await store.get(duelFormat, 'x'), store.cannotSave]).toEqual([undefined, false]);
});

test('a watcher hears of a write', async () => {
  const seen = firstValueFrom(store.watch(duelFormat, 'x').pipe(filter(Boolean)));
  await put('x', 2);
  expect(await seen).toEqual(duel(2));
});

test('what could not be written is kept, and is written once there is room again', async () => {
  const full = failing('put', 'QuotaExceededError');
  await put('held', 1);
  expect([store.cannotSave, await store.get(duelFormat, 'held')]).toEqual([true, duel(1)]);

  full.mockRestore();
  await put('other', 2);
  expect(store.cannotSave).toBe(false);
  expect(await onDisk('duel/held')).toMatchObject({ data: duel(1) });
});

test('a failed read is not taken for no record, and nothing is written over it', async () => {
  await new Disk().write(async () => [['duel/x', duelFormat.write(duel(7))]]);
  const broken = [failing('get', 'UnknownError'), failing('getAll', 'UnknownError')];
  expect((await store.all(duelFormat)).isComplete).toBe(false);
  expect(store.cannotRead).toBe(true);
  await put('x', 0);

  for (const mock of broken) mock.mockRestore();
  expect([await store.get(duelFormat, 'x'), store.cannotRead]).toEqual([duel(7), false]);
  expect(await database.entries(ASIDE)).toMatchObject([
    [expect.any(String), { stored: { data: duel(0) } }],
  ]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'a disk that comes back after %i failed reads keeps its record',
  async (failures) => {
    await new Disk().write(async () => [['duel/x', duelFormat.write(duel(7))]]);
    const { get } = IDBObjectStore.prototype;
    let reads = 0;
    const broken = jest.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
      if (reads++ < failures) throw new DOMException('Failed', 'UnknownError');
      return get.call(this, key);
    });
    const changed = await store.update(duelFormat, 'x', (now) => duel((now?.score[0] ?? 0) + 1));
    broken.mockRestore();

    const wasBlind = changed.score[0] === 1;
    expect(await store.get(duelFormat, 'x')).toEqual(duel(wasBlind ? 7 : 8));
    expect(await database.entries(ASIDE)).toHaveLength(wasBlind ? 1 : 0);
  },
);

test('after a failed open the database is opened again', async () => {
  jest.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await put('x', 1);
  expect(await onDisk('duel/x')).toMatchObject({ data: duel(1) });
});

test('the trash brings a record back, and keeps the one that had taken its place', async () => {
  const trash = TestBed.inject(Trash);
  await put('x', 1);
  const id = await trash.discard({ kind: 'duel', label: 'A' }, [[duelFormat, 'x']]);
  expect(await trash.discard({ kind: 'duel', label: 'A' }, [[duelFormat, 'x']])).toBeNull();
  await put('x', 2);
  await trash.restore(id);

  expect(await store.get(duelFormat, 'x')).toEqual(duel(1));
  expect(await firstValueFrom(trash.items$)).toMatchObject([
    { records: [{ stored: { data: duel(2) } }] },
  ]);
});
