import { TestBed } from '@angular/core/testing';
import { eventually, render } from '../../../spec-helpers/page';
import { CoachClient } from '../../shared/coach/coach-client';
import { StumpPage } from './stump-page';

jest.mock('guess-the-word/variants', () => ({
  DICTIONARY_LANGUAGES: ['en'],
  loadDictionary: async () => [{ word: 'banana' }],
}));

const guess = async () => ({ letter: 'a', candidates: 1 });
const isMarked = async (page, place) =>
  (await page.button(`Place ${place}`)).getAttribute('aria-pressed');

test('marks outlast the page, and belong to one question', async () => {
  TestBed.overrideProvider(CoachClient, { useValue: { guess } });
  const first = render(StumpPage);
  await first.press('I have a word');
  await first.shows('There is no A');
  await first.press('Place 2');
  first.fixture.destroy();

  const page = render(StumpPage);
  expect([await isMarked(page, 1), await isMarked(page, 2)]).toEqual(['false', 'true']);
  await page.press('That’s every A');
  await page.button('Place 2: A');
  await page.press('Undo');
  await eventually(() => expect(page.text()).toContain('123456'));
  expect(await isMarked(page, 2)).toBe('false');
});
