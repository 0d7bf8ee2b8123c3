// Measures the production build in Chromium. `npm run bench -- web.bench KeyPresses` runs one part.
import { chromium } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser';
import { serveSite } from '../e2e/support/site';
import { measureDownload } from './web/download';
import { measureHeap } from './web/heap';
import { measureKeyPresses } from './web/key-press';
import { measureMarkbook } from './web/markbook';
import { measureOpening } from './web/opening';

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function newPage() {
  const context = await browser.newContext({ baseURL: site.url, serviceWorkers: 'block' });
  // tsx wraps named functions in a call to this, also those that are sent to the page.
  await context.addInitScript('globalThis.__name = (named) => named');
  return context.newPage();
}

try {
  const all = [measureDownload, measureKeyPresses, measureHeap, measureOpening, measureMarkbook];
  for (const measure of all.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
    await measure(newPage);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  site.close();
}
