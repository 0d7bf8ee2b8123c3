import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { DEFAULT_PREFERENCES, preferencesFormat, type PictureName } from 'guess-the-word/records';
import { openGame } from '../../e2e/support/game';
import { writeRecords } from '../../e2e/support/storage';
import { median, percentile, report } from '../report';

const PRESSES = 200;
const SLOWDOWN = 4;
const TARGET_MS = 100;
/** A fast typist's pace. */
const PAUSE_MS = 80;
const LETTERS = 'eaoirstnlcdumpghbyfwkvxzjq';
const GAMES = [
  ['classic', 'gallows'],
  ['movies', 'gallows'],
  ['evil', 'gallows'],
  ['movies', 'snowman'],
  ['movies', 'balloons'],
] as const;

/** From a page without scripts, since a visit to the settings would warm up the app's code. */
async function choosePicture(page: Page, picture: PictureName): Promise<void> {
  await page.goto('icons/icon.svg');
  const preferences = preferencesFormat.write({ ...DEFAULT_PREFERENCES, picture });
  await writeRecords(page, { [`${preferencesFormat.name}/player`]: preferences });
}

/** Runs in the page. It reports by the console, since a question from outside would delay the frame. */
function reportEachPress(selector: string): void {
  const { scheduler } = globalThis as unknown as {
    scheduler: { postTask(task: () => void, options: { priority: string }): void };
  };
  const report = (pressedAt: number) => {
    const time = performance.now() - pressedAt;
    console.info(JSON.stringify({ time, isOver: document.querySelector('[data-next]') !== null }));
  };
  // The change may be made inside a frame, which `requestAnimationFrame` would miss. An element's
  // first size is told just before the paint, and a task that is posted then runs just after it.
  const afterPaint = (task: () => void) =>
    new ResizeObserver((_, sizes) => {
      sizes.disconnect();
      scheduler.postTask(task, { priority: 'user-blocking' });
    }).observe(document.body);
  const onKeyDown = ({ timeStamp }: Event) =>
    new MutationObserver((_, changes) => {
      changes.disconnect();
      afterPaint(() => report(timeStamp));
    }).observe(document.querySelector(selector)!, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  addEventListener('keydown', onKeyDown, { capture: true });
}

/** Times real key presses, from the event's own time stamp until the frame with the change is painted. */
async function timePresses(page: Page, watched: string, rate: number): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.evaluate(reportEachPress, watched);

  const press = async (key: string): Promise<{ time: number; isOver: boolean }> => {
    const [told] = await Promise.all([page.waitForEvent('console'), page.keyboard.press(key)]);
    await sleep(PAUSE_MS);
    return JSON.parse(told.text());
  };
  const times = [];
  for (let next = 0; times.length < PRESSES; next++) {
    const { time, isOver } = await press(LETTERS[next % LETTERS.length]!);
    times.push(time);
    if (!isOver) continue;
    await press('Enter');
    next = -1;
  }
  await page.close();
  return times;
}

export async function measureKeyPresses(newPage: () => Promise<Page>): Promise<void> {
  const bare = await newPage();
  await bare.setContent('<body onkeydown="document.body.textContent = event.key">');
  const baseline = percentile(await timePresses(bare, 'body', SLOWDOWN), 95);

  for (const [id, picture] of GAMES) {
    const timeAt = async (rate: number) => {
      const page = await newPage();
      await choosePicture(page, picture);
      await openGame(page, id);
      await page.locator(`app-${picture}`).waitFor();
      return timePresses(page, 'app-keyboard', rate);
    };
    const [slowed, atFullSpeed] = [await timeAt(SLOWDOWN), percentile(await timeAt(1), 95)];
    report({
      what: `${id} (${picture}), ms from key to painted board, 95th percentile, CPU slowed ${SLOWDOWN}x`,
      value: percentile(slowed, 95),
      atMost: TARGET_MS,
      detail: `median ${median(slowed).toFixed(0)}; at full speed ${atFullSpeed.toFixed(0)}; a bare page ${baseline.toFixed(0)}`,
    });
  }
}
