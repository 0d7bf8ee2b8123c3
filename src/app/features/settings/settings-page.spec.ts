import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { trashFormat } from 'guess-the-word/records';
import { eventually, render } from '../../../spec-helpers/page';
import { PreferenceStore } from '../../core/storage/preference-store';
import { RecordStore } from '../../core/storage/record-store';
import { Trash } from '../../core/storage/trash';
import { VARIANTS } from '../../core/variants/provide-variant';
import { SettingsPage } from './settings-page';

beforeEach(() => {
  globalThis.fetch = async () => ({ ok: true, json: async () => [] });
  const providers = [provideRouter([]), { provide: VARIANTS, useValue: [] }];
  TestBed.configureTestingModule({ providers });
});

test('stores only what was chosen, and shows what is chosen elsewhere', async () => {
  const [page, store] = [render(SettingsPage), TestBed.inject(PreferenceStore)];
  (await page.field('Dark')).click();
  expect(store.value.theme).toBe('dark');
  expect(Object.keys(store.value.chosenAt)).toEqual(['theme']);

  const sounds = await page.field('Sounds');
  store.change({ sound: true });
  await eventually(() => expect(sounds.checked).toBe(true));
});

test('asks before it deletes for good', async () => {
  const records = TestBed.inject(RecordStore);
  await TestBed.inject(Trash).discard({ kind: 'list', label: 'Pets', part: {} }, []);
  const page = render(SettingsPage);
  await page.press('Delete for good: List “Pets”');
  await page.press('Cancel');
  expect((await records.all(trashFormat)).size).toBe(1);
  await page.press('Delete for good: List “Pets”');
  await page.press('Delete for good');
  await page.shows('Deleted for good');
  expect((await records.all(trashFormat)).size).toBe(0);
});

test.each([
  ['{"format":"backup","version":99}', 'comes from a newer release'],
  ['dog, I bark!', 'not a Guess the Word backup'],
  [readFileSync('projects/records/fixtures/backup-1.json', 'utf8'), /Imported \d+ new items/],
])('says what became of import %#', async (text, report) => {
  const page = render(SettingsPage);
  await page.button('Import a backup');
  const chooser = page.fixture.nativeElement.querySelector('[type=file]');
  Object.defineProperty(chooser, 'files', { value: [new Blob([text])] });
  chooser.dispatchEvent(new Event('change'));
  await page.shows(report);
});
