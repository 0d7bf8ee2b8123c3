// Whether years of learning slow Learn down. Run `npm run build:app` first.
import { chromium, type Browser, type Page } from '@playwright/test';
import { dayNumber, dayOf } from 'guess-the-word/engine';
import { learnKeyOf, listDeck, NEW_PLAN, wordLogOf } from 'guess-the-word/learn';
import {
  learnLogFormat,
  learnPlanFormat,
  listFormat,
  type LearnReview,
} from 'guess-the-word/records';
import { manyWords } from '../e2e/fixtures/word-files';
import { launchOptions } from '../e2e/support/browser';
import { serveSite } from '../e2e/support/site';
import { writeRecords } from '../e2e/support/storage';
import { median, report } from './report';

const OPENINGS = 11;
/** When each of a word's ten reviews took place, in days from its first. */
const HISTORY = [0, 0, 0, 1, 3, 7, 15, 16, 20, 30];
const SCREENS = [
  { what: 'Learn', path: '#/learn', shown: 'app-word-counts-bar' },
  { what: 'the day’s first word', path: '#/learn/today', shown: 'app-keyboard button' },
];

function reviewsFrom(firstDay: number): LearnReview[] {
  return HISTORY.map((after, turn) => ({
    at: (firstDay + after) * 86_400_000 + turn,
    day: firstDay + after,
    step: turn === 0 ? 'meet' : turn === 1 ? 'guess' : 'spell',
    grade: turn === 6 ? 'missed' : 'good',
  }));
}

/** Nearly all of the words are overdue, which is the most to sort. */
function recordsOf(size: number) {
  const entries = manyWords(size).map((word, at) => ({ word, hint: `The hint of word ${at}` }));
  const list = { id: 'words', name: 'Words', savedAt: 1, language: 'en', entries };
  const deck = { ...listDeck(list), entries: [], isStopped: false, savedAt: 1 };
  const today = dayNumber(dayOf(new Date()));
  const logs = entries.map(({ word }, at) => [
    learnKeyOf(word, 'en'),
    wordLogOf(reviewsFrom(today - 31 - ((at * 37) % 1000))),
  ]);
  return {
    'list/words': listFormat.write(list),
    'learn-plan/device': learnPlanFormat.write({ ...NEW_PLAN, decks: [deck] }),
    'learn-log/device': learnLogFormat.write(Object.fromEntries(logs)),
  };
}

async function deviceWith(size: number, browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.goto('#/learn');
  await writeRecords(page, recordsOf(size));
  return page;
}

/** Milliseconds from the start of the navigation until the screen is in the page. */
async function timeOpening(page: Page, { path, shown }: (typeof SCREENS)[number]) {
  await page.goto('about:blank');
  await page.goto(path, { waitUntil: 'commit' });
  const time = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.now(),
    shown,
  );
  return (await time.jsonValue())!;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const small = await deviceWith(50, browser, site.url);
  const large = await deviceWith(5000, browser, site.url);
  for (const screen of SCREENS) {
    const [few, many]: [number[], number[]] = [[], []];
    for (let opening = 0; opening < OPENINGS; opening++) {
      few.push(await timeOpening(small, screen));
      many.push(await timeOpening(large, screen));
    }
    report({
      what: `opening ${screen.what} with 5,000 words and 50,000 reviews against 50 words`,
      value: median(many) / median(few),
      detail: `${median(many).toFixed(0)} ms against ${median(few).toFixed(0)} ms`,
      atMost: 2,
    });
  }
} finally {
  await browser.close();
  site.close();
}
