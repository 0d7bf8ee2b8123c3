import type { Page } from '@playwright/test';
import { classFileFormat } from 'guess-the-word/records';
import { median, report } from '../report';
import { classWithMarks } from '../server/year';

const OPENINGS = 9;

/** From the navigation until the markbook's last row is on the screen. */
async function timeOpening(page: Page): Promise<number> {
  await page.goto('about:blank');
  await page.goto('#/class/markbook/class');
  const isShown = () =>
    document.querySelectorAll('app-markbook-table tbody tr').length === 30 && performance.now();
  return Number(await (await page.waitForFunction(isShown)).jsonValue());
}

export async function measureMarkbook(newPage: () => Promise<Page>): Promise<void> {
  const medians = [];
  for (const assignments of [120, 12]) {
    const page = await newPage();
    const buffer = Buffer.from(
      JSON.stringify(classFileFormat.write(classWithMarks('class', assignments))),
    );
    await page.goto('#/class');
    await page.getByText('Result codes, links and class files').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'class.json', mimeType: 'application/json', buffer });
    await page
      .getByRole('heading', { name: 'Earlier' })
      .or(page.getByRole('link', { name: 'Pupils' }))
      .first()
      .waitFor({ timeout: 120_000 });
    const times = [];
    while (times.length < OPENINGS) times.push(await timeOpening(page));
    medians.push(median(times));
  }
  report({
    what: 'opening a markbook of 30 pupils and 120 assignments, against 12',
    value: medians[0]! / medians[1]!,
    atMost: 3,
    detail: `${medians[0]!.toFixed(0)} ms against ${medians[1]!.toFixed(0)} ms`,
  });
}
