import type { Page } from '@playwright/test';
import { openGame } from '../../e2e/support/game';
import { report } from '../report';

const SETTLING_MS = 10_000;

function playRounds(page: Page, rounds: number): Promise<void> {
  return page.evaluate(async (count) => {
    const press = (key: string) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      return new Promise((resolve) => setTimeout(resolve));
    };
    for (let round = 0; round < count; round++) {
      for (const letter of 'eaoirstnlcdumpghbyfwkvxzjq') {
        if (!document.querySelector('[data-next]')) await press(letter);
      }
      if (!document.querySelector('[data-next]')) throw new Error('The round did not end.');
      await press('Enter');
    }
  }, rounds);
}

export async function measureHeap(newPage: () => Promise<Page>): Promise<void> {
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  const megabytesAfter = async (rounds: number) => {
    await playRounds(page, rounds);
    // Saves and reviews that still wait for their turn hold their rounds.
    await page.waitForTimeout(SETTLING_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  await openGame(page, 'word-list');
  const [early, late] = [await megabytesAfter(100), await megabytesAfter(900)];
  report({
    what: 'heap after 1,000 rounds against after 100',
    value: late / early,
    atMost: 1.2,
    detail: `${late.toFixed(2)} MB against ${early.toFixed(2)} MB`,
  });
}
