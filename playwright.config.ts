import { register } from 'node:module';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser';

register('./e2e/support/json-imports.js', import.meta.url);

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env['CI']),
  // A test that passes only now and then has found a race, even if retries are asked for by hand.
  failOnFlakyTests: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // The tests of offline play turn the service worker back on.
  use: { launchOptions, serviceWorkers: 'block', actionTimeout: 20_000 },
});
