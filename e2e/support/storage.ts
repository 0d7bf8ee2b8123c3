import type { Page } from '@playwright/test';

/** Reads one record straight from the browser's database. */
export function readRecord(page: Page, key: string) {
  return page.evaluate(
    (key) =>
      // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests look inside any record.
      new Promise<any>((resolve) => {
        const opening = indexedDB.open('guess-the-word');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('records').objectStore('records').get(key);
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    key,
  );
}

/** Writes records straight into the database. The app must have been opened once. */
export function writeRecords(page: Page, records: Record<string, unknown>) {
  return page.evaluate(
    (json) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('guess-the-word');
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('records', 'readwrite');
          for (const [key, value] of Object.entries(JSON.parse(json))) {
            writing.objectStore('records').put(value, key);
          }
          writing.oncomplete = () => resolve(null);
          opening.result.close();
        };
      }),
    JSON.stringify(records),
  );
}

/** Stores a list of My lists whose name is its id. */
export function writeList(page: Page, id: string, words: string[], language = 'en') {
  const entries = words.map((word) => ({ word, hint: null }));
  const data = { id, name: id, savedAt: 1, language, entries };
  return writeRecords(page, { [`list/${id}`]: { format: 'list', version: 1, data } });
}
