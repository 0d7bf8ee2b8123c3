import { TestBed } from '@angular/core/testing';
import { provideRouter } from '@angular/router';
import { guessOf } from 'guess-the-word/engine';
import { daily, wordList } from 'guess-the-word/variants';
import { firstValueFrom } from 'rxjs';
import { render } from '../../../spec-helpers/page';
import { Backups } from '../../core/backup/backups';
import { Sessions } from '../../core/session/sessions';
import { WordsLanguage } from '../../core/session/words-language';
import { provideVariant } from '../../core/variants/provide-variant';
import { HomePage } from './home-page';

function openDevice() {
  TestBed.resetTestingModule();
  globalThis.indexedDB = new IDBFactory();
  const providers = [provideRouter([]), provideVariant(wordList), provideVariant(daily)];
  TestBed.configureTestingModule({ providers });
}

const setDay = (day, hour = 12) => jest.setSystemTime(new Date(2027, 0, day, hour));
const MOVES = {
  won: (session) => guessOf(session.wordToSpeak()),
  lost: () => ({ kind: 'reveal' }),
  begun: () => guessOf('q'),
};

async function play(how, variant = daily) {
  const session = await TestBed.inject(Sessions).open({ variant });
  await session.play(MOVES[how](session));
  session.close();
}

async function openHome() {
  const page = render(HomePage);
  await page.shows('Play with friends');
  const part = (selector) => page.text(page.fixture.nativeElement.querySelector(selector));
  return { card: part('.today'), heading: part('.today h2'), button: part('.today .primary') };
}

beforeEach(() => {
  globalThis.fetch = async () => ({ text: async () => 'null', json: async () => null });
  jest.useFakeTimers({
    doNotFake: ['setImmediate', 'setTimeout', 'clearTimeout', 'nextTick', 'queueMicrotask'],
  });
  setDay(31);
  openDevice();
});
afterEach(() => jest.useRealTimers());

test('yesterday’s unfinished word is named by its day, and the streak still stands', async () => {
  setDay(29);
  await play('won');
  setDay(30);
  await play('begun');
  setDay(31);
  expect(await openHome()).toEqual({
    card: expect.stringContaining('1-day streak'),
    heading: 'The word of January 30 is unfinished',
    button: 'Carry on with Daily',
  });
});

test('a round of another game leaves Daily its button', async () => {
  await play('begun', wordList);
  expect(await openHome()).toMatchObject({
    button: 'Play today’s word',
    card: expect.stringContaining('Carry on with Word list'),
  });
});

test('Daily keeps its language when another game’s changes, and names one chosen there', async () => {
  await play('won');
  TestBed.inject(WordsLanguage).choose(wordList, 'es');
  expect((await openHome()).card).toMatch(/January 31 ?1-day streak/);
  TestBed.inject(WordsLanguage).choose(daily, 'es');
  expect((await openHome()).card).toMatch(/January 31 ?Spanish ?Today’s word is waiting/);
});

describe.each([
  ['won', 'lost', 'won', 'You found today’s word'],
  ['lost', 'won', 'revealed', 'Today’s word got away'],
])('Daily that is %s first, and %s on another device', (first, second, state, heading) => {
  test.each([0, 1])(
    'counts as it went first, on the board and at home of device %i',
    async (here) => {
      const backups = [];
      for (const device of [1 - here, here]) {
        openDevice();
        setDay(31, 9 + device);
        await play([first, second][device]);
        backups.push(await TestBed.inject(Backups).export());
      }
      await TestBed.inject(Backups).import(backups[0]);
      const session = await TestBed.inject(Sessions).open({ variant: daily });
      expect((await firstValueFrom(session.view$)).state).toBe(state);
      expect((await openHome()).heading).toBe(heading);
    },
  );
});
