import { commonEnding, guessOf } from 'guess-the-word/engine';
import { Coach, positionOfRound } from 'guess-the-word/solver';
import { builtInVariants } from './built-in';
import { start } from './spec-helpers/start';

const FIELDS =
  'id day state options spelling direction slots mask keys turns lives livesLeft mistakes hint facts answer';
const byHand = (view) => Object.fromEntries(FIELDS.split(' ').map((name) => [name, view[name]]));

const firstFive = builtInVariants.slice(0, 5);
const WORDS = ['cat', 'dog'];

test.each(firstFive)('$id takes a view with only the first release’s fields', async (variant) => {
  const game = await start(variant, { words: WORDS });
  const saidOf = (round) => [
    variant.status?.(round),
    variant.scoring?.score(round),
    variant.actions?.map((action) => action.letters('cat', round)),
    round.answer && [variant.ending?.(round), variant.share?.(round), commonEnding(round, variant)],
    positionOfRound(round),
    new Coach(WORDS, round.spelling).review(round),
  ];
  for (const move of [guessOf('a'), { kind: 'reveal' }]) {
    const view = game.play(move);
    expect(saidOf(byHand(view))).toEqual(saidOf(view));
  }
});
