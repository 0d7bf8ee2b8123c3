import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { button, pasteWords, PETS } from './support/class';
import { expectState } from './support/game';
import { expect, test } from './support/test';

/** Rejects if the server ends before it has printed its address. */
function addressOf(server) {
  return new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (printed) => {
      const [address] =
        /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(String(printed))) ?? [];
      if (address) resolve(address);
    });
    server.on('exit', (status) => reject(new Error(`npm start ended with ${status}.`)));
  });
}

test('npm start serves the games, the inspector and class games', async ({ page }, {
  outputDir,
}) => {
  test.setTimeout(400_000);
  const server = spawn('npm', ['start', '--', '--host', '127.0.0.1', '--port', '0'], {
    env: { ...process.env, HANGMAN_HOME: outputDir },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const ended = once(server, 'exit');
  try {
    const address = await addressOf(server);
    await page.goto(`${address}#/play/classic?panel=inspector`);
    await page.locator('app-keyboard').waitFor();
    await expectState(page, 'playing');
    await page.keyboard.press('e');
    await expect(page.getByText('Step 2 of 2')).toBeVisible();

    await page.goto(`${address}#/class/set?mode=live`);
    await pasteWords(page, PETS, 'Pets');
    await button(page, 'Open the room').click();
    await expect(page.locator('app-code-tiles')).toHaveText(/\w{6}/);
  } finally {
    await page.close();
    // The whole group, since npm passes no signal on.
    process.kill(-server.pid);
    await ended;
  }
});
