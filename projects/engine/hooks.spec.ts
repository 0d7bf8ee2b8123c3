import { loadWords } from 'guess-the-word/engine';
import { dealt, newGame, play, resultsOf, sample, worded } from './spec-helpers/play';
import { refusalFrom } from './variant-error';

const boom = () => {
  throw new Error('Boom');
};
const faultIn = (hook, cause) => ({
  code: 'variant-failed',
  text: expect.objectContaining({
    values: { id: 'sample', part: `${hook}()`, reason: expect.stringMatching(cause) },
  }),
});

describe('refuse', () => {
  it('sees a letter as its key, and only what the common rules allow', () => {
    const refuse = jest.fn(({ letter }, { state, mask }) =>
      letter === 'a' ? `Not while ${state} ${mask}.` : null,
    );
    const game = dealt('cat', { variant: sample({ refuse, hiddenAs: '*' }) });
    expect(play(game, 'c', 'Á')).toMatchObject({
      livesLeft: 6,
      refusal: { code: 'variant-refused' },
      message: 'Not while playing c**.',
    });
    refuse.mockClear();
    play(game, 'c', '7');
    expect(refuse).not.toHaveBeenCalled();
  });
});

describe('respond', () => {
  /** Gives these answers, one for each guess. */
  const answering = (...answers) => ({
    variant: sample({
      wholeAnswers: true,
      deal: ({ entry }) => ({ ...entry, lives: 6, secret: answers }),
      respond: (_, [answer, ...secret]) => ({ answer, secret }),
    }),
  });

  it('changes the answer, from a secret that the view does not hold', () => {
    const game = dealt('cat', answering('bat', 'hat', 'mat', 'rat'));
    const view = play(game, 'c', 'a', 'hat');
    expect(view).toMatchObject({ mask: '_a_', livesLeft: 4 });
    expect(JSON.stringify(view)).not.toMatch(/"(mat|rat)"/);
    expect(play(game, ':reveal').answer).toBe('mat');
  });

  it.each([
    ['has a letter that was called a miss', 'x', 'fax'],
    ['lacks a letter that was shown', 'a', 'cut'],
    ['has a shown letter once more', 'a', 'caa'],
    ['was itself called wrong', 'bat', 'bat'],
    ['is longer', 'x', 'cats'],
    ['has a space for a letter', 'x', 'c t'],
    ['has a letter with no key', 'x', 'caж'],
  ])('may not choose an answer that %s', (_, first, lie) => {
    const game = dealt('cat', answering('cat', lie));
    expect(play(game, first, 'z')).toMatchObject({
      turns: [{}],
      refusal: faultIn('respond', 'does not fit what the player was told'),
    });
  });

  it('may change the answer of a round that has no keys', () => {
    const view = play(dealt('学校', { ...answering('学生'), language: 'zh' }), '学校');
    expect(view).toMatchObject({ refusal: null, livesLeft: 5 });
  });

  it('sees the round as the player does, and so does an action', () => {
    const respond = jest.fn(() => ({ answer: 'cat' }));
    const letters = jest.fn(() => []);
    const variant = sample({ respond, actions: [{ id: 'peek', label: 'Peek', letters }] });
    play(dealt('cat', { variant }), ':peek');
    const seen = expect.objectContaining({ state: 'playing', answer: null });
    expect(respond).toHaveBeenCalledWith({ kind: 'action', action: 'peek' }, null, seen);
    expect(letters).toHaveBeenCalledWith('cat', seen, expect.anything());
  });
});

describe('a failing hook is named, with its cause', () => {
  it.each([
    [boom, 'Boom'],
    [() => undefined, 'Expected Object but received undefined'],
    [() => ({ word: 'cat' }), '“lives” is missing'],
    [() => ({ word: 'cat', lives: 0 }), '“lives”: '],
    [() => ({ word: 'cat', lives: 1.5 }), '“lives”: '],
    [() => ({ word: '300', lives: 1 }), '“word”: has no letter to guess'],
    [() => ({ word: 'cat', lives: 1, hint: 7 }), '“hint”: '],
    [() => ({ word: 'cat', lives: 1, facts: 7 }), '“facts”: '],
    [() => ({ refusal: 7 }), '“refusal”: '],
    [
      () => ({ refusal: { id: 'no', english: 'No {what}', values: {} } }),
      'lacks one of its values',
    ],
    [async () => boom(), 'only load\\(\\) may be async'],
  ])('deal (%#) starts no round', (deal, cause) => {
    const view = newGame(['cat'], { variant: sample({ deal }) }).start();
    expect(view).toMatchObject({ state: 'idle', refusal: faultIn('deal', cause) });
    expect(worded(view).message).toMatch(/^The variant “sample” failed in deal\(\): /);
  });

  describe.each([
    ['throws', boom, 'Boom'],
    ['returns rubbish', () => [Infinity], ''],
  ])('where it %s', (_, hook, cause) => {
    it.each([
      ['refuse', { refuse: hook }, 'x'],
      ['respond', { respond: hook }, 'x'],
      ['effect', { effect: hook }, 'x'],
      ['letters', { actions: [{ id: 'peek', label: 'Peek', letters: hook }] }, ':peek'],
    ])('%s costs the player nothing', (name, changes, line) => {
      const game = dealt('cat', { variant: sample(changes) });
      expect(play(game, line)).toMatchObject({ turns: [], refusal: faultIn(name, cause) });
      expect(play(game, ':reveal').state).toBe('revealed');
    });

    it.each([
      ['score', { scoring: { label: 'Points', score: hook } }],
      ['describe', { describe: hook }],
      ['status', { status: hook }],
      ['ending', { ending: hook }],
      ['share', { share: hook }],
    ])('%s lets the round be won, and counted', (name, changes) => {
      const game = dealt('cat', { variant: sample(changes) });
      const results = resultsOf(game);
      expect(worded(game.view).ending).toEqual([]);
      expect(play(game, ...'cat')).toMatchObject({
        ending: ['You win!', 'The secret word was “cat”.'],
        refusal: null,
        fault: faultIn(name, cause).text,
        message: expect.stringMatching(/^Yes, T is there once. The variant/),
      });
      expect(results).toMatchObject([{ won: true, score: 0 }]);
    });
  });

  it('a list that cannot be sorted out starts no game', () => {
    expect(() => dealt('cat', { variant: sample({ suits: boom }) })).toThrow('in suits(): Boom');
  });

  it('a scoring with no hook is no fault', () => {
    expect(
      dealt('cat', { variant: sample({ scoring: { label: 'Points' } }) }).view.fault,
    ).toBeNull();
  });

  it('a score must be finite', () => {
    const variant = sample({ scoring: { label: 'Points', score: () => Infinity } });
    expect(dealt('cat', { variant }).view.fault).toEqual(faultIn('score', 'Infinity').text);
  });

  it('no variant is blamed for a fault that is not its own', () => {
    expect(() => refusalFrom(new TypeError('Ours'))).toThrow('Ours');
  });
});

describe('loadWords', () => {
  it('takes words with and without hints, and leaves out those with no letter', async () => {
    const words = ['cat', '300', { word: 'dog', hint: 'I bark!' }];
    expect(await loadWords(sample({ load: async () => ({ words }) }))).toEqual({
      entries: [
        { word: 'cat', hint: null },
        { word: 'dog', hint: 'I bark!' },
      ],
      language: 'en',
    });
  });

  it.each([
    [boom, 'Boom'],
    [() => Promise.reject('Offline'), 'Offline'],
    [() => ['cat'], '“words” is missing'],
    [() => ({ words: [{ hint: 'No word' }] }), '“words.0'],
    [() => ({ words: ['300'] }), 'it gave no word with a letter in it'],
    [() => ({ words: ['cat'], language: 'Elvish!' }), '“language”: is not a language code'],
  ])('names the variant and the cause (%#)', async (load, cause) => {
    await expect(loadWords(sample({ load }))).rejects.toMatchObject({
      name: 'VariantError',
      message: expect.stringContaining(`The variant “sample” failed in load(): ${cause}`),
      cause: expect.anything(),
    });
  });
});
