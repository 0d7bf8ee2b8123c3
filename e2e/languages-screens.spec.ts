import { catalogueText, translatedLanguages } from '../scripts/catalogues/files';
import { SMALL_PHONE } from './support/accessibility';
import { ARABIC, GREEK, madeUpCatalogue, offerCatalogues } from './support/languages';
import { englishOn, overflowOn } from './support/screen-faults';
import { SCREENS } from './support/screens';
import { expect, test } from './support/test';

const LANGUAGES = {
  'a long made-up language': ['el', 'ltr', () => madeUpCatalogue(GREEK)],
  Arabic: [
    'ar',
    'rtl',
    () =>
      translatedLanguages().includes('ar')
        ? JSON.parse(catalogueText('ar'))
        : madeUpCatalogue(ARABIC),
  ],
};
const OPENERS =
  'main :is([aria-expanded=false], [aria-haspopup], details:not([open]) > summary):visible';

async function settle(page) {
  await page.waitForLoadState('networkidle');
  await expect(page.locator('main [aria-busy=true], main progress:indeterminate')).toHaveCount(0);
  await page.waitForTimeout(250);
}

for (const [title, [locale, direction, makeCatalogue]] of Object.entries(LANGUAGES)) {
  test.describe(`in ${title}, at 320 px`, () => {
    test.use({ locale, viewport: SMALL_PHONE, reducedMotion: 'reduce', actionTimeout: 15_000 });

    for (const [area, screens] of Object.entries(SCREENS)) {
      test(`${area}: no English and no overflow`, async ({ page, context }) => {
        test.slow();
        const catalogue = makeCatalogue();
        await offerCatalogues(context, { [locale]: catalogue });
        /** Each fault, with the first screen that has it. */
        const found = new Map();

        async function check(name) {
          await settle(page);
          const english = await englishOn(page, Object.values(catalogue).join(' '));
          const overflow = (await overflowOn(page)).map((element) => `too wide: ${element}`);
          for (const fault of [...english, ...overflow])
            if (!found.has(fault)) found.set(fault, name);
        }

        async function checkWhatOpens(name) {
          for (const opener of await page.locator(OPENERS).elementHandles()) {
            await opener.evaluate((element) => element.click());
            await check(`${name}, opened`);
            if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
          }
        }

        for (const [name, address, ...steps] of screens) {
          await test
            .step(name, async () => {
              await page.goto('about:blank');
              await page.goto(address);
              await expect(page.locator('main h1').first()).toBeAttached();
              await expect(page.locator('html')).toHaveAttribute('dir', direction);
              await check(name);
              for (const step of steps) {
                await step(page);
                await check(name);
              }
              await checkWhatOpens(name);
            })
            .catch((error) => found.set(error.message, name));
        }
        expect([...found].map(([fault, name]) => `${name}: ${fault}`)).toEqual([]);
      });
    }
  });
}
