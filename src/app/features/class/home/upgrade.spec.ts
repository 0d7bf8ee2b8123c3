import { TestBed } from '@angular/core/testing';
import { DAY } from 'guess-the-word/classroom';
import { firstValueFrom } from 'rxjs';
import {
  inShort,
  markbookIn,
} from '../../../../../projects/classroom/classes/spec-helpers/samples';
import oldRecords from '../../../../../projects/records/fixtures/classes-1.json';
import firstLinks from '../../../../../projects/records/fixtures/links-1.json';
import teacherBackup from '../../../../../projects/records/fixtures/teacher-backup-2.json';
import { Backups } from '../../../core/backup/backups';
import { BrowserHome } from './browser-home';
import { WaitingResults } from './waiting-results';

const home = () => TestBed.inject(BrowserHome);
const restore = (backup) => TestBed.inject(Backups).import(backup);
const classes = async () => (await home().request('classes', {})).classes;
const noClassId = async () => (await classes()).find(({ isNoClass }) => isNoClass).id;
const storedText = async () => JSON.stringify(await TestBed.inject(Backups).export());

const SEVEN_A = {
  Ana: ['missing', '2/2', '3/4', 'missing', '1/1'],
  Ben: ['missing', '1/2', '1/4 started', 'missing', 'missing'],
  Cem: ['missing', 'missing', 'missing', 'missing', 'missing'],
  Zoë: ['missing, go 2 4/4', 'missing', 'missing', 'missing', 'missing'],
  'Sam (1)': ['missing', 'missing', 'missing', 'missing', 'missing'],
  'Sam (2)': ['3/4', 'missing', 'missing', 'missing', 'missing'],
};

afterEach(() => jest.restoreAllMocks());

test('a class from before pupils had ids opens whole, with each game as its own assignment', async () => {
  await restore(teacherBackup.data);
  const book = await markbookIn(home(), 'class7a');
  expect(book.assignments.map(({ name, mode, code }) => [name, mode, code])).toEqual([
    ['Codes', 'homework', null],
    ['Ended game', 'live', 'JJZZN7'],
    ['Homework', 'homework', '6HXZ66'],
    ['Spelling', 'homework', '4JGFZ2'],
    ['Spelling', 'live', 'XRGKJN'],
  ]);
  expect(inShort(book)).toEqual(SEVEN_A);
  expect(book.unmatched.map(({ sender }) => sender.name)).toEqual(['Benjamin', 'Zed']);
  expect(inShort(await markbookIn(home(), await noClassId()))).toEqual({ Guest: ['3/4'] });
  expect(await firstValueFrom(TestBed.inject(WaitingResults).all$)).toMatchObject([
    { listName: 'Made elsewhere' },
  ]);
});

test('the same backup, imported into an open page, doubles nothing and undoes no rename', async () => {
  await restore(teacherBackup.data);
  const [ana] = (await classes()).find(({ name }) => name === '7A').pupils;
  const pupils = [{ id: ana.id, name: 'Anna', group: null, schoolId: null }];
  await home().request('savePupils', { classId: 'class7a', pupils });
  await restore(teacherBackup.data);
  const { Ana: Anna, ...others } = SEVEN_A;
  expect(inShort(await markbookIn(home(), 'class7a'))).toEqual({ Anna, ...others });
  expect(await classes()).toHaveLength(2);
});

test('a result for an earlier edition of the words is still its pupil’s', async () => {
  const keyOf = ({ format, data }) =>
    format === 'class-result'
      ? `${format}/handed-in/${data.assignment}/${data.id}`
      : `${format}/${data.id}`;
  const records = oldRecords.slice(0, 3).map((stored) => ({ key: keyOf(stored), stored }));
  await restore({ records, setAside: [] });
  expect(inShort(await markbookIn(home(), 'c1'))).toEqual({
    'Ana Ruiz': ['missing'],
    'Zoë Adams': ['missing, go 2 1/2'],
  });
});

test('a link and a result of the first release open as work for no class', async () => {
  const keys = ['class-result/handed-in/bcd2xq/run1', 'shared-list/bcd2xq'];
  const records = keys.map((key, at) => ({ key, stored: firstLinks.stored[at] }));
  await restore({ records, setAside: [] });
  expect(inShort(await markbookIn(home(), await noClassId()))).toEqual({ Zoë: ['2/3'] });
});

test('what was removed is erased after 30 days, and not before', async () => {
  await restore(teacherBackup.data);
  await home().request('remove', { what: { kind: 'class', classId: 'class7a' } });
  const removedAt = Date.now();
  for (const [days, isKept] of [
    [29, true],
    [30, false],
  ]) {
    TestBed.resetTestingModule();
    jest.spyOn(Date, 'now').mockReturnValue(removedAt + days * DAY);
    await classes();
    expect((await storedText()).includes('Zoë')).toBe(isKept);
  }
});

test('a store that cannot be read is not taken for an empty one', async () => {
  await restore(teacherBackup.data);
  await classes();
  jest.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
    throw new DOMException('Failed', 'UnknownError');
  });
  expect(await home().request('classes', {})).toMatchObject({ code: 'unreadable' });
});
