import { formsOf, loadWords } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';
import { newGame, play, resultsOf } from '../engine/spec-helpers/play';

describe.each(builtInVariants)('$id', (variant) => {
  function dealt(word, direction = 'forward') {
    const words = { entries: [{ word, hint: 'big; large' }], language: 'de', hintLanguage: 'en' };
    const game = newGame([], { variant, words: { ...words, own: true }, settings: { direction } });
    game.start();
    return game;
  }

  it('puts the first form on the board, and keeps the entry for the end', () => {
    const game = dealt('das Sofa / die Couch');
    const results = resultsOf(game);
    expect(game.view).toMatchObject({ slots: { length: 8 }, written: null });
    expect(play(game, ':reveal')).toMatchObject({
      mask: 'das Sofa',
      written: 'das Sofa / die Couch',
    });
    expect(results).toMatchObject([{ answer: 'das Sofa / die Couch' }]);
  });

  it('plays the translation in reverse', () => {
    expect(play(dealt('groß', 'reverse'), ':reveal')).toMatchObject({
      mask: 'big',
      spelling: { language: 'en' },
    });
  });

  it('has one form for each of its own words', async () => {
    const packs = variant.options.find(({ name }) => name === 'pack')?.choices ?? [{}];
    for (const { value: pack } of packs) {
      const { entries } = await loadWords(variant, { pack });
      expect(entries.filter(({ word }) => formsOf(word).join() !== word)).toEqual([]);
    }
  });

  if (!variant.wholeAnswers) return;

  it('takes any form, and names the entry as it is written', () => {
    expect(play(dealt('das Sofa / die Couch'), 'die Couch').state).toBe('won');
    expect(play(dealt('der Hund, -e'), ':reveal').ending.join()).toContain('“der Hund, -e”');
  });
});
