import { TestBed } from '@angular/core/testing';
import fc from 'fast-check';
import {
  canonical,
  DEFAULT_PREFERENCES,
  listFormat,
  preferencesFormat,
  saveFormat,
  STORED_FORMATS,
  trashFormat,
  withChoices,
} from 'guess-the-word/records';
import sample from '../../../../projects/records/fixtures/backup-1.json';
import { RecordStore } from '../storage/record-store';
import { Backups } from './backups';

const backup = sample.data;
const recordAt = (key) => backup.records.find((record) => record.key === key).stored.data;
let backups, store;

beforeEach(() => {
  backups = TestBed.inject(Backups);
  store = TestBed.inject(RecordStore);
});

const put = (format, name, value) => store.update(format, name, () => value);
const valuesOf = ({ records }) =>
  Object.fromEntries(
    records.map(({ key, stored }) => [
      key,
      STORED_FORMATS.find(({ name }) => name === stored.format).read(stored).value,
    ]),
  );

test('all that is imported is exported again', async () => {
  const added = backup.records.length;
  expect(await backups.import(backup)).toEqual({ added, conflicts: [], unreadable: 1 });
  const exported = await backups.export();
  expect(valuesOf(exported)).toEqual(valuesOf(backup));
  expect(exported.setAside).toEqual(backup.setAside);
});

test('a game that was only opened here gives way to the one that was played', async () => {
  const played = recordAt('save/word-list');
  const opened = {
    match: played.game.match,
    round: { ...played.game.round, id: 'new', turns: [] },
  };
  await put(saveFormat, 'word-list', { ...played, savedAt: played.savedAt + 1, game: opened });
  expect((await backups.import(backup)).conflicts).toMatchObject([
    { kept: 'theirs', isTrashed: false },
  ]);
  expect(await store.get(saveFormat, 'word-list')).toEqual(played);
});

test('what loses goes into the trash, and a second import changes nothing', async () => {
  const list = recordAt('list/animales');
  await put(listFormat, list.id, { ...list, name: 'Renamed', savedAt: list.savedAt + 1 });
  await put(preferencesFormat, 'player', withChoices(DEFAULT_PREFERENCES, { sound: true }, 1));

  expect((await backups.import(backup)).conflicts).toEqual([
    { key: 'list/animales', label: 'Renamed', kept: 'ours', isTrashed: true },
    { key: 'preferences/player', label: '', kept: 'both', isTrashed: false },
  ]);
  expect([...(await store.all(trashFormat)).values()]).toMatchObject([
    { label: 'Animales', records: [{ key: 'list/animales', stored: { data: list } }] },
  ]);
  const after = await backups.export();
  expect(await backups.import(backup)).toEqual({ added: 0, conflicts: [], unreadable: 1 });
  expect(await backups.export()).toEqual(after);
});

test('any record at all is merged or set aside, never dropped', async () => {
  const format = fc.constantFrom('unknown', ...STORED_FORMATS.map(({ name }) => name));
  const record = fc
    .tuple(format, fc.integer({ min: 0, max: 2 }), fc.jsonValue())
    .map(([name, version, data]) => ({
      key: `${name}/x`,
      stored: { format: name, version, data },
    }));
  const kept = fc.asyncProperty(record, async (one) => {
    expect(await backups.import({ records: [one], setAside: [] })).toEqual({
      added: 0,
      conflicts: [],
      unreadable: 1,
    });
    expect((await backups.setAside()).map((found) => canonical(found))).toContain(canonical(one));
  });
  await fc.assert(kept, { seed: 1, numRuns: 50 });
});
