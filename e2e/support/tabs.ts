import type { BrowserContext } from '@playwright/test';

/** A tab that hears nothing from the others, as when a phone has frozen it. */
export async function deafTab(context: BrowserContext) {
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => undefined });
  });
  return tab;
}
