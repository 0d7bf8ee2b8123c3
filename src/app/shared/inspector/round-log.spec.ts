import { builtInVariants, wordList } from 'guess-the-word/variants';
import { gameOf } from '../coach/spec-helpers/game-of';
import { MOST_REFUSALS, RoundLog } from './round-log';
import { describeTransition, sentenceOf } from './transitions';

const WORDS = ['zebra', 'cobra', 'mouse'];
const guess = (game, letter) => game.play({ kind: 'letter', letter });
const textOf = (log) => JSON.stringify(log.entries().map((entry) => [entry.event, entry.context]));

it('shows the whole round when opened midway, then follows it, refusals too', () => {
  const game = gameOf(WORDS, ['e']);
  const log = new RoundLog(game.actor);
  guess(game, 'e');
  game.play({ kind: 'answer', text: 'zebra' });
  expect(log.entries()).toMatchObject([
    { number: 1, event: { type: 'START' }, state: 'playing', board: '_____' },
    { number: 2, event: { guess: { letter: 'e' } }, board: '_e___', refusal: null },
    { number: 3, board: '_e___', refusal: { id: 'refusal.letter-tried' } },
    { number: 4, state: 'won' },
  ]);
  expect(log.selected().transitions.map(describeTransition).map(sentenceOf)).toEqual([
    'within playing: GUESS [isAllowed] / playGuess',
    'playing → won: always [isSolved]',
  ]);
});

it.each(builtInVariants)('masks all that gives the answer away in $id', (variant) => {
  const game = gameOf(WORDS, ['q'], { ...variant, suits: undefined });
  const log = new RoundLog(game.actor);
  guess(game, 'x');
  expect(log.selected().event.guess.letter).toBe('x');
  expect(textOf(log)).not.toMatch(/zebra|cobra|mouse/);
  log.setMasked(false);
  expect(textOf(log)).toMatch(/zebra|cobra|mouse/);
});

it('masks the secret and the responses of a variant that answers guesses itself', () => {
  const game = gameOf(WORDS, ['q'], {
    ...wordList,
    deal: ({ entry }) => ({ ...entry, hint: 'stripes', lives: 6, secret: ['mouse'] }),
    respond: () => ({ answer: 'cobra', secret: ['snake'] }),
  });
  const log = new RoundLog(game.actor);
  const secrets = ['zebra', 'stripes', 'mouse', 'cobra', 'snake'];
  expect(secrets.filter((secret) => textOf(log).includes(secret))).toEqual([]);
  log.setMasked(false);
  expect(secrets.filter((secret) => textOf(log).includes(secret))).toEqual(secrets);
});

it('shows what a move drew and changed, and masks the state that an effect keeps', () => {
  const game = gameOf(WORDS, ['q'], {
    ...wordList,
    effect: () => ({ chance: 6, points: 2, secret: 'snake', facts: { open: true } }),
  });
  const log = new RoundLog(game.actor);
  expect(log.selected().changes).toBe('chance: 6, points: 2, livesLost: 1, facts: {"open":true}');
  expect(textOf(log)).not.toContain('snake');
  log.setMasked(false);
  expect(textOf(log)).toContain('snake');
});

it('starts afresh for the next round, masked and following the game', () => {
  const game = gameOf(WORDS, ['e']);
  const log = new RoundLog(game.actor);
  log.setMasked(false);
  log.select(log.entries()[0]);
  game.start();
  guess(game, 'a');
  expect(log.entries()).toHaveLength(2);
  expect(log.selected().number).toBe(2);
  expect(textOf(log)).not.toContain('zebra');
});

it('stays on an earlier step while the game goes on, and changes nothing', () => {
  const game = gameOf(WORDS, ['e']);
  const before = game.actor.getSnapshot();
  const log = new RoundLog(game.actor);
  log.select(log.entries()[0]);
  expect(game.actor.getSnapshot()).toBe(before);
  guess(game, 'a');
  expect(log.selected().context.round.turns).toEqual([]);
});

it('forgets the oldest refusals, never a real move', () => {
  const game = gameOf(WORDS, ['e']);
  const log = new RoundLog(game.actor);
  for (let times = 0; times < MOST_REFUSALS + 5; times++) guess(game, 'e');
  expect(log.entries()).toHaveLength(MOST_REFUSALS + 2);
  expect(log.entries().slice(0, 3)).toMatchObject([{ number: 1 }, { number: 2 }, { number: 8 }]);
});

it('hears nothing once closed', () => {
  const game = gameOf(WORDS);
  const log = new RoundLog(game.actor);
  log.close();
  guess(game, 'e');
  expect(log.entries()).toHaveLength(1);
});

it('shows an idle machine', () => {
  const game = gameOf(WORDS);
  game.leave();
  expect(new RoundLog(game.actor).entries()).toMatchObject([{ state: 'idle', board: '' }]);
});
