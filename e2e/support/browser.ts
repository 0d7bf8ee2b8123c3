import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function onPath(names: readonly string[]): string | undefined {
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The Chromium named in CHROMIUM_PATH, or else the one on PATH, or else Playwright's own. */
export const launchOptions = { executablePath: process.env['CHROMIUM_PATH'] || onPath(NAMES) };
