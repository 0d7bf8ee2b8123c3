import { builtInVariants } from 'guess-the-word/variants';
import { BUDGET_KB, kilobytesBeforeFirstGuess } from './support/download';
import { expect, test } from './support/test';

test('from the home page to a first guess, script and style are within the budget', async ({
  browser,
  baseURL,
}) => {
  for (const { id } of builtInVariants) {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    const { code } = await kilobytesBeforeFirstGuess(page, id);
    expect.soft(code, id).toBeGreaterThan(100);
    expect.soft(code, id).toBeLessThanOrEqual(BUDGET_KB);
    await page.close();
  }
});
