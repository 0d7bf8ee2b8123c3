import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { onPath } from './browser';

const ENTER = '\uE007';

/** The little that a test needs of a browser that Playwright cannot drive. */
export interface OtherBrowser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Types into whatever has the focus. A line break is Enter. */
  type(text: string): Promise<void>;
  /** The value of an expression in the page. */
  ask(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

function required(variable: string, names: string[]): string {
  const path = process.env[variable] || onPath(names);
  if (!path) throw new Error(`Install ${names[0]} or set ${variable}: see docs/testing.md.`);
  return path;
}

export async function startFirefox(): Promise<OtherBrowser> {
  const executablePath = required('FIREFOX_PATH', ['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    type: (text) => page.keyboard.type(text),
    ask: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKitGTK, the engine of Safari, over WebDriver and on a screen of its own. */
export async function startWebKit(): Promise<OtherBrowser> {
  const port = await freePort();
  const command = [required('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']), `--port=${port}`];
  const driver = spawn('xvfb-run', ['-a', ...command], { detached: true, stdio: 'ignore' });
  const stop = () => void process.kill(-driver.pid!);
  let address = `http://127.0.0.1:${port}/session`;

  async function send(path: string, body: object = {}, method = 'POST') {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message || value.error}`);
    return value;
  }

  try {
    await expect(() => fetch(address)).toPass({ timeout: 60_000 });
    address += `/${(await send('', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh'),
    type(text) {
      const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    ask: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    close: () => send('', {}, 'DELETE').finally(stop),
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
