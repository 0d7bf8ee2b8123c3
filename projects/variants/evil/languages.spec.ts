import { Coach, positionOfRound } from 'guess-the-word/solver';
import { play } from '../../engine/spec-helpers/play';
import { start, wordsOf } from '../spec-helpers/start';
import { evil, EVIL_LENGTHS } from './evil';

it.each(['es', 'fr', 'de', 'pt'])(
  'loses to the coach at every length in %s',
  async (language) => {
    const words = await wordsOf(evil, {}, language);
    for (const length of EVIL_LENGTHS) {
      const game = await start(evil, { language, options: { length: `${length}` } });
      const ofLength = words.filter((word) => word.length === length);
      const coach = new Coach(ofLength, game.view.spelling);
      while (game.view.state === 'playing' && !game.view.refusal) {
        play(game, coach.advise(positionOfRound(game.view), { budget: 0 }).letter);
      }
      expect(game.view).toMatchObject({ state: 'won', spelling: { language } });
      expect(ofLength).toContain(game.view.answer);
    }
  },
  60_000,
);
