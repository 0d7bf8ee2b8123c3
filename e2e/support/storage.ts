import type { Page } from '@playwright/test';

/* eslint-disable @typescript-eslint/no-explicit-any -- Tests look inside any record. */

interface Access {
  /** The first and last key to read. */
  range?: [string, string];
  /** Records to write, as JSON. */
  json?: string;
}

/** Runs in the page. */
function accessDatabase({ range, json = '{}' }: Access) {
  return new Promise<any>((resolve, reject) => {
    const opening = indexedDB.open('guess-the-word');
    // A test can be there before the app, which would then find a database with no store.
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('records', range ? 'readonly' : 'readwrite');
      const records = transaction.objectStore('records');
      for (const [key, value] of Object.entries(JSON.parse(json))) records.put(value, key);
      const reading = range && records.getAll(IDBKeyRange.bound(...range));
      transaction.oncomplete = () => resolve(reading?.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Reads one record straight from the browser's database. */
export const readRecord = async (page: Page, key: string) =>
  (await page.evaluate(accessDatabase, { range: [key, key] } satisfies Access))[0];

/** Reads the records whose keys begin with the prefix. */
export const readRecordsUnder = (page: Page, prefix: string) =>
  page.evaluate(accessDatabase, { range: [prefix, `${prefix}\uffff`] } satisfies Access);

export const readRecordUnder = async (page: Page, prefix: string) =>
  (await readRecordsUnder(page, prefix))[0];

/** Writes records straight into the database. The page must be on the site. */
export const writeRecords = (page: Page, records: Record<string, unknown>) =>
  page.evaluate(accessDatabase, { json: JSON.stringify(records) });

/** Stores a list of My lists whose name is its id. */
export function writeList(page: Page, id: string, words: string[], language = 'en') {
  const entries = words.map((word) => ({ word, hint: null }));
  const data = { id, name: id, savedAt: 1, language, entries };
  return writeRecords(page, { [`list/${id}`]: { format: 'list', version: 1, data } });
}
