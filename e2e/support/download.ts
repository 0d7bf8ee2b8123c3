import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { SITE, wordDataChunks } from '../../scripts/build-app/chunks';

export const BUDGET_KB = 200;

/** The gzipped script and style of a first visit: the whole home page, then a game until its keys show. */
export async function kilobytesBeforeFirstGuess(page: Page, variantId: string) {
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-state=playing] app-keyboard button')) return;
    window.fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true })`);
  await page.goto('', { waitUntil: 'networkidle' });
  await page.locator(`main a[href$="#/play/${variantId}"]`).first().click();
  const fetched = await page.waitForFunction(() => (window as { fetched?: string[] }).fetched);
  const urls = (await fetched.jsonValue())!;

  const wordData = wordDataChunks();
  const kB = { code: 0, words: 0 };
  for (const file of new Set(urls.map((url) => basename(url)))) {
    if (!/\.(js|css)$/.test(file)) continue;
    const size = gzipSync(readFileSync(`${SITE}/${file}`)).length / 1000;
    kB[wordData.includes(file) ? 'words' : 'code'] += size;
  }
  return kB;
}
