import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { readChallenge } from 'guess-the-word/records';
import { render } from '../../../spec-helpers/page';
import { ChallengePage } from './challenge-page';
import { DuelPage } from './duel-page';

beforeEach(() => TestBed.configureTestingModule({ providers: [provideRouter([])] }));

async function challenge() {
  const page = render(DuelPage);
  await page.fill('Secret word', 'octopus');
  await page.fill('Who guesses', 'Ben');
  await page.press('Make a challenge link');
  await page.shows('Waiting for Ben');
  return { page, code: (await page.field('Challenge link')).value.split('/').at(-1) };
}

test('a word with no letter makes no link, and says why', async () => {
  const page = render(DuelPage);
  await page.fill('Secret word', '300');
  await page.press('Make a challenge link');
  await page.shows('no letter to guess');
  expect(page.text()).not.toContain('Send this link');
});

test('senders who open their own link are shown it, and cannot play it', async () => {
  const { code } = await challenge();
  expect(readChallenge(code).value).toMatchObject({ word: 'octopus', to: 'Ben' });
  await render(ChallengePage, { code }).shows(/Waiting for Ben ?Send this link/);
});

test('a removed match can be brought back', async () => {
  const { page } = await challenge();
  await page.press('Remove');
  await page.shows(/The match was removed. Undo$/);
  await page.press('Undo');
  await page.shows('Waiting for Ben');
});
