import type { Page } from '@playwright/test';
import { DEFAULT_PREFERENCES, preferencesFormat, type PictureName } from 'guess-the-word/records';
import { openGame } from '../../e2e/support/game';
import { writeRecords } from '../../e2e/support/storage';
import { median, percentile, report } from '../report';

const PRESSES = 200;
const SLOWDOWN = 4;
const TARGET_MS = 100;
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

/** Times real key presses, from the event's own time stamp until the frame with the change is painted. */
async function timePresses(page: Page, watched: string): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const probe = await page.evaluateHandle((selector) => {
    const state = { changed: Promise.resolve(0) };
    addEventListener(
      'keydown',
      ({ timeStamp }) => {
        state.changed = new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            observer.disconnect();
            // A task that is posted in a frame's callback runs after that frame's paint.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            requestAnimationFrame(() => port2.postMessage(null));
          });
          observer.observe(document.querySelector(selector)!, {
            subtree: true,
            childList: true,
            attributes: true,
          });
        });
      },
      { capture: true },
    );
    return state;
  }, watched);

  const times = [];
  let next = 0;
  while (times.length < PRESSES) {
    const isOver = (await page.locator('[data-next]').count()) > 0;
    next = isOver ? 0 : next;
    await page.keyboard.press(isOver ? 'Enter' : LETTERS[next++ % LETTERS.length]!);
    const time = await probe.evaluate(({ changed }) => changed);
    if (!isOver) times.push(time);
    // A fast typist's pace.
    await page.waitForTimeout(80);
  }
  await page.close();
  return times;
}

export async function measureKeyPresses(newPage: () => Promise<Page>): Promise<void> {
  const bare = await newPage();
  await bare.setContent('<body onkeydown="document.body.textContent = event.key">');
  const baseline = percentile(await timePresses(bare, 'body'), 95);

  for (const [id, picture] of GAMES) {
    const page = await newPage();
    await choosePicture(page, picture);
    await openGame(page, id);
    await page.locator(`app-${picture}`).waitFor();
    const times = await timePresses(page, 'app-keyboard');
    report({
      what: `${id} (${picture}), ms from key to painted board, 95th percentile, CPU slowed ${SLOWDOWN}x`,
      value: percentile(times, 95),
      atMost: TARGET_MS,
      detail: `median ${median(times).toFixed(1)} ms; a bare page ${baseline.toFixed(1)} ms`,
    });
  }
}
