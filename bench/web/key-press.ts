import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { DEFAULT_PREFERENCES, preferencesFormat, type PictureName } from 'guess-the-word/records';
import { expectState, openGame } from '../../e2e/support/game';
import { writeRecords } from '../../e2e/support/storage';
import { median, percentile, report } from '../report';

const PRESSES = 200;
const SLOWDOWN = 4;
/** Times the bare page, in the same run. */
const TARGET = 6;
/** A fast typist's pace. */
const PAUSE_MS = 80;
const LETTERS = 'eaoirstnlcdumpghbyfwkvxzjq';

/** How a game is played. Only the presses of letters are timed. */
interface Play {
  id: string;
  picture?: PictureName;
  /** What a letter changes. */
  watched?: string;
  presses?: number;
  /** Does what must come before a letter, and says which. `count` is of those pressed in this round. */
  nextLetter?(page: Page, count: number): Promise<string>;
  nextRound?(page: Page, round: number): Promise<unknown>;
}

const GAMES: Play[] = [
  { id: 'classic' },
  { id: 'word-list' },
  { id: 'movies' },
  { id: 'movies', picture: 'snowman' },
  { id: 'movies', picture: 'balloons' },
  { id: 'evil' },
  {
    id: 'daily',
    nextRound: (page, round) =>
      page.goto(`#/play/daily?date=${new Date(Date.UTC(2026, 0, round)).toJSON().slice(0, 10)}`),
  },
  // Each of its letters waits for a spin.
  { id: 'wheel', presses: 60, nextLetter: spinForLetter },
  { id: 'spelling', watched: 'app-word', nextLetter: checkEveryFifth },
  { id: 'letter-grid', watched: 'app-tile-rows', nextLetter: clearEveryFifth },
];

async function spinForLetter(page: Page): Promise<string> {
  const spin = page.getByRole('button', { name: 'Spin', disabled: false });
  while (await spin.isVisible()) {
    await page.keyboard.press('Enter');
    await sleep(2000);
  }
  const needsVowel = await page.getByText('Only vowels are left').isVisible();
  const unused = await page.locator('app-keyboard .unused').allTextContents();
  return [...LETTERS].find(
    (letter) => 'aeiou'.includes(letter) === needsVowel && unused.includes(letter.toUpperCase()),
  )!;
}

async function checkEveryFifth(page: Page, count: number): Promise<string> {
  if (count > 0 && count % 5 === 0) {
    // The third try ends the round, and one more Enter begins the next.
    for (const pause of count % 15 === 0 ? [1000, 500] : [500]) {
      await page.keyboard.press('Enter');
      await sleep(pause);
    }
  }
  return LETTERS[count % LETTERS.length]!;
}

async function clearEveryFifth(page: Page, count: number): Promise<string> {
  if (count % 5 === 0) await page.evaluate(`document.querySelector('[data-answer]').value = ''`);
  if (count % 5 === 0) await page.dispatchEvent('[data-answer]', 'input').then(() => sleep(300));
  return LETTERS[count % LETTERS.length]!;
}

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
    const isOver = document.querySelector('[data-state]:not([data-state=playing])') !== null;
    console.info(JSON.stringify({ time, isOver }));
  };
  // The change may be made inside a frame, which `requestAnimationFrame` would miss. An element's
  // first size is told just before the paint, and a task that is posted then runs just after it.
  const afterPaint = (task: () => void) =>
    new ResizeObserver((_, sizes) => {
      sizes.disconnect();
      scheduler.postTask(task, { priority: 'user-blocking' });
    }).observe(document.body);
  const onKeyDown = ({ timeStamp, key }: KeyboardEvent) =>
    key !== 'Enter' &&
    new MutationObserver((_, changes) => {
      changes.disconnect();
      afterPaint(() => report(timeStamp));
    }).observe(document.querySelector(selector)!, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  addEventListener('keydown', onKeyDown, { capture: true });
}

/** Times real key presses, from the event's own time stamp until the frame with the change is painted. */
async function timePresses(page: Page, play: Play, rate: number): Promise<number[]> {
  const { watched = 'app-keyboard', presses = PRESSES, nextLetter, nextRound } = play;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.evaluate(reportEachPress, watched);

  const times = [];
  for (let [round, count] = [0, 0]; times.length < presses; count++) {
    const key = (await nextLetter?.(page, count)) ?? LETTERS[count % LETTERS.length]!;
    const [told] = await Promise.all([page.waitForEvent('console'), page.keyboard.press(key)]);
    const { time, isOver } = JSON.parse(told.text());
    times.push(time);
    await sleep(PAUSE_MS);
    if (!isOver) continue;
    await page.locator('[data-next]').waitFor();
    await (nextRound?.(page, ++round) ?? page.keyboard.press('Enter'));
    await expectState(page, 'playing');
    await page.locator('app-keyboard button').first().waitFor();
    await sleep(PAUSE_MS);
    count = -1;
  }
  await page.close();
  return times;
}

export async function measureKeyPresses(newPage: () => Promise<Page>): Promise<void> {
  const bare = await newPage();
  await bare.setContent('<body onkeydown="document.body.textContent = event.key">');
  const bareTimes = await timePresses(bare, { id: 'bare', watched: 'body' }, SLOWDOWN);
  const baseline = percentile(bareTimes, 95);

  for (const play of GAMES) {
    const { id, picture } = play;
    const page = await newPage();
    await choosePicture(page, picture ?? 'gallows');
    await openGame(page, id);
    await page.locator(picture ? `app-${picture}` : 'app-keyboard').waitFor();
    const times = await timePresses(page, play, SLOWDOWN);
    const slow = percentile(times, 95);
    report({
      what: `${id}${picture ? ` (${picture})` : ''}, key to painted board as a multiple of a bare page, 95th percentile, CPU slowed ${SLOWDOWN}x`,
      value: slow / baseline,
      atMost: TARGET,
      detail: `${slow.toFixed(0)} ms, median ${median(times).toFixed(0)}; a bare page ${baseline.toFixed(0)}`,
    });
  }
}
