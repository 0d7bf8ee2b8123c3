import { TestBed } from '@angular/core/testing';
import { firstValueFrom, Subscription } from 'rxjs';
import { LocalSession } from '../../core/session/local-session';
import { CoachClient } from './coach-client';
import { CoachPanel } from './coach-panel';
import { gameOf } from './spec-helpers/game-of';

const ADVICE = { letter: 't', candidates: 1200, winChance: 0.5, proven: false };

/** Clicks "Suggest a letter", and leaves the coach thinking until `answer` is called. */
async function askCoach() {
  const game = gameOf(['cat']);
  const session = new LocalSession({
    game,
    slot: { follow: () => new Subscription(), write: jest.fn() },
    choices: {},
    wordsFor: async () => ({ entries: [] }),
  });
  let resolve;
  const advice = new Promise((resolver) => (resolve = resolver));
  TestBed.overrideProvider(CoachClient, { useValue: { suggest: () => advice } });
  const fixture = TestBed.createComponent(CoachPanel);
  fixture.componentRef.setInput('session', session);
  await fixture.whenStable();
  fixture.nativeElement.querySelector('button').click();

  async function answer(reply) {
    resolve(reply);
    await new Promise((done) => setTimeout(done));
    await fixture.whenStable();
    return fixture.nativeElement.querySelector('[role=status]').textContent;
  }
  return { game, session, fixture, answer };
}

it('says when advice is not proven best, and lights its key', async () => {
  const { game, session, answer } = await askCoach();
  expect(await answer(ADVICE)).toMatch(
    /Try T.*1,200 words still fit.*50% chance.*Not proven best/s,
  );
  expect(game.view.match.assisted).toBe(true);
  expect((await firstValueFrom(session.state$)).suggested).toBe('t');
});

it('says when a letter is only a guess', async () => {
  const { answer } = await askCoach();
  const hunch = { isGuess: true, letter: 'e', hitChance: 0.6, candidates: 0 };
  expect(await answer(hunch)).toMatch(/Try E.*only a guess/s);
});

it('drops advice that comes after the next guess, and does not count it as help', async () => {
  const { game, answer } = await askCoach();
  game.play({ kind: 'letter', letter: 'a' });
  expect(await answer(ADVICE)).toBe('');
  expect(game.view.match.assisted).toBe(false);
});

it('does not count advice that comes after the panel has closed', async () => {
  const { game, fixture, answer } = await askCoach();
  fixture.destroy();
  await answer(ADVICE);
  expect(game.view.match.assisted).toBe(false);
});

it('shows a refusal, which is no help either', async () => {
  const { game, answer } = await askCoach();
  expect(await answer({ code: 'no-letter-left', text: 'None left.' })).toBe('None left.');
  expect(game.view.match.assisted).toBe(false);
});
