import {
  Game,
  loadKnownWords,
  seededRandom,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { withBuiltInWords } from 'guess-the-word/variants';

/**
 * Plays a round's moves again by the variant as it is now, and gives the view after each. A move
 * that drew something keeps its outcome, since another draw would make it another round.
 */
export async function replayRound(given: Variant, round: Round): Promise<View[]> {
  const variant = withBuiltInWords(given);
  await loadKnownWords(variant, round.spelling.language);
  const words = { entries: [], language: round.spelling.language };
  const now = () => new Date(round.clock?.since ?? 0);
  const game = new Game({ variant, words, options: round.options, random: seededRandom(1), now });
  const restore = (played: Round) => game.restore({ ...game.saved, round: played }, words);

  restore({ ...round, turns: [], revealed: false, timedOut: false });
  return round.turns.map((turn) => {
    const before = game.saved.round!;
    return turn.outcome.chance === undefined
      ? game.play(turn.guess)
      : restore({ ...before, turns: [...before.turns, turn] });
  });
}
