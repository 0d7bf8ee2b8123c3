import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
export const SMALL_PHONE = { width: 320, height: 568 };

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(overflow)).toBe(0);
}

const countTransitions = () =>
  document.getAnimations().filter((running) => running instanceof CSSTransition).length;

/** Checks the screen as it stands: with axe, light at its own size and dark on a small phone. */
export async function expectAccessible(page: Page) {
  const ownSize = page.viewportSize()!;
  for (const [colorScheme, size] of [
    ['dark', SMALL_PHONE],
    ['light', ownSize],
  ] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(size);
    await expectNoSidewaysScroll(page);
    // Halfway through a transition, a colour has the contrast of neither scheme.
    await expect.poll(() => page.evaluate(countTransitions)).toBe(0);
    const { violations } = await new AxeBuilder({ page }).withTags(RULES).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
    expect(found, `${colorScheme} at ${size.width}px`).toEqual([]);
  }
}
