import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { button, heading, link } from './class';
import { test as base, expect, watchForFaults } from './test';

/** What a browser says by itself while the network or the server is away. */
const WHILE_CUT_OFF = /WebSocket connection|net::ERR_/;
const SHIFTED = ['--require', './e2e/support/days-later.cjs'];
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** The built command, serving on loopback from a state folder of its own. */
export class ServedClass {
  url = '';
  /** How many days on the server's date is, from its next start. */
  daysLater = 0;
  private child: ChildProcess | undefined;

  constructor(private readonly folder: string) {}

  /** After the first time, on the same port. */
  async start(...flags: string[]): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const serve = ['serve', '--quiet', '--port', port, '--database', this.database, ...flags];
    const child = (this.child = spawn(
      process.execPath,
      [...SHIFTED, 'dist/cli/hangman.cjs', ...serve],
      {
        env: { ...process.env, DAYS_LATER: String(this.daysLater) },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    ));
    const printed = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        const url = /http:\S+\//.exec(line);
        if (url) resolve(url[0]);
      });
      child.once('exit', (status) => reject(new Error(`The server ended with status ${status}.`)));
    });
    this.url ||= printed;
  }

  get database(): string {
    return `${this.folder}/class.db`;
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }
}

interface Fixtures {
  served: ServedClass;
  /** A device of its own, with nothing stored. */
  device(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  async served({}, use, { outputDir }) {
    mkdirSync(outputDir, { recursive: true });
    const served = new ServedClass(outputDir);
    await served.start();
    await use(served);
    await served.kill();
  },
  baseURL: ({ served }, use) => use(served.url),
  async device({ browser, served }, use) {
    const opened: { page: Page; faults: string[] }[] = [];
    await use(async (options = PHONE) => {
      const context = await browser.newContext(options);
      const faults = watchForFaults(context, options.baseURL ?? served.url);
      opened.push({ page: await context.newPage(), faults });
      return opened.at(-1)!.page;
    });
    const all = opened.flatMap(({ faults }) => faults);
    for (const { page } of opened) await page.context().close();
    expect(all.filter((fault) => !WHILE_CUT_OFF.test(fault))).toEqual([]);
  },
});

export async function joinAs(phone: Page, name: string, link?: string) {
  if (link) await phone.goto(link);
  await phone.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(phone, 'Join').click();
}

export const expectConnection = (page: Page, text: string | RegExp) =>
  expect(page.locator('app-connection-badge').first()).toHaveText(text);

/** After the first class is made. Gives the phrase. */
export async function keepPhrase(page: Page, name = 'Teacher') {
  const phrase = await page.getByLabel('Sign-in phrase').inputValue();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'I have kept it').click();
  await expect(link(page, 'Cards')).toBeVisible();
  return phrase;
}

export async function signInAsTeacher(page: Page, phrase: string) {
  await page.goto('#/class');
  await link(page, 'Sign in').click();
  await page.getByLabel('Sign-in phrase').fill(phrase);
  await button(page, 'Sign in').click();
  await expect(heading(page, 'My classes')).toBeVisible();
}
