import {
  inEnglish,
  parseOption,
  variantCatalogue,
  variantTexts,
  variantWarnings,
  wording,
} from 'guess-the-word/engine';
import { dealt, newGame, play, sample, throughJson, worded } from './spec-helpers/play';

const faces = [
  { value: 300, label: '$300' },
  { value: 'bankrupt', label: 'Bankrupt' },
];
const withAction = (action, changes = {}) => ({
  variant: sample({ actions: [{ id: 'go', label: 'Go', ...action }], ...changes }),
});
const earning = { effect: ({ filled }) => ({ points: filled.length }) };

describe('chance', () => {
  const input = withAction({ faces, repeats: true });

  it('is drawn from the given randomness, and shown until the next move', () => {
    const random = { below: () => 0, pick: (items) => items.at(-1) };
    const game = dealt('cat', { ...input, random });
    expect(game.view).toMatchObject({ chance: null, actions: [{ faces }] });
    expect(play(game, ':go')).toMatchObject({ chance: 'bankrupt', message: 'Go: Bankrupt.' });
    expect(play(game, 'c')).toMatchObject({ chance: null, turns: [{ chance: 'bankrupt' }, {}] });
  });

  it('is never drawn again on a reload', () => {
    const game = dealt('cat', input);
    play(game, ...Array(12).fill(':go'));
    expect(new Set(game.view.turns.map(({ chance }) => chance)).size).toBe(2);
    const random = { below: jest.fn(), pick: jest.fn() };
    const again = newGame(['cat'], { ...input, random, saved: throughJson(game.saved) });
    expect(again.view).toEqual(game.view);
    expect(random.pick).not.toHaveBeenCalled();
  });
});

describe('an action', () => {
  it('is refused with its reason until it can be paid for', () => {
    const game = dealt(
      'banana',
      withAction({ cost: 2, repeats: true, effect: () => ({}) }, earning),
    );
    expect(game.view.actions).toMatchObject([{ available: false, cost: 2 }]);
    expect(inEnglish(game.view.actions[0].reason)).toBe('Go costs more than you have.');
    expect(play(game, 'a', ':go')).toMatchObject({ score: 1, message: 'You used Go.' });
    expect(play(game, ':go')).toMatchObject({ score: 1, refusal: { code: 'cannot-pay' } });
  });

  it('can take a player’s last point', () => {
    const game = dealt('banana', withAction({ cost: 3, effect: () => ({}) }, earning));
    expect(play(game, 'a', ':go')).toMatchObject({ score: 0, refusal: null });
  });

  it('has its own cost and effect, and not another’s', () => {
    const actions = [
      { id: 'dear', label: 'Dear', cost: 9, effect: () => ({ lives: 1 }) },
      {
        id: 'gift',
        label: 'Gift',
        effect: ({ answer }, round) => ({ facts: { seen: round.state }, points: answer.length }),
      },
    ];
    const view = play(dealt('cat', { variant: sample({ actions }) }), ':gift');
    expect(view).toMatchObject({ score: 3, lives: 6, facts: { seen: 'playing' } });
  });

  it('is unavailable while the variant refuses it', () => {
    const refuse = ({ kind }, { turns }) => (kind === 'action' && !turns[0] ? 'Later.' : undefined);
    const game = dealt('cat', withAction({}, { refuse }));
    expect(game.view.actions).toMatchObject([{ available: false, reason: 'Later.' }]);
    expect(play(game, 'c').actions).toMatchObject([{ available: true }]);
  });

  it.each([
    [2, { state: 'playing', lives: 8, livesLeft: 7, mistakes: 1 }],
    [-2, { state: 'playing', lives: 6, livesLeft: 3, mistakes: 3 }],
    [-9, { state: 'lost', lives: 6, livesLeft: 0, mistakes: 6 }],
  ])('can change the lives by %i', (lives, view) => {
    const game = dealt('cat', withAction({ effect: () => ({ lives }) }));
    expect(play(game, 'x', ':go')).toMatchObject(view);
  });
});

describe('an effect', () => {
  it('changes facts and the secret, and only the facts show', () => {
    const variant = sample({
      deal: ({ entry }) => ({ ...entry, lives: 6, facts: { kept: true }, secret: 'x' }),
      effect: ({ secret }) => ({ secret: `${secret}x`, facts: { length: secret.length } }),
      describe: ({ facts }) => `Length ${facts.length}`,
    });
    const view = play(dealt('cat', { variant }), 'c', 'a');
    expect(worded(view)).toMatchObject({ facts: { kept: true, length: 2 }, message: 'Length 2' });
    expect(JSON.stringify(view)).not.toContain('xx');
  });

  it('leaves no trace in the save where it changes nothing', () => {
    const game = dealt('cat');
    play(game, 'c', 'x');
    expect(game.saved.round.turns.map(({ outcome }) => outcome)).toStrictEqual([
      { keys: ['c'], filled: [0], livesLost: 0 },
      { keys: ['x'], filled: [], livesLost: 1 },
    ]);
  });

  it.each([
    [{ live: 1 }, '“live”: is no part of an effect'],
    [{ points: NaN }, '“points”'],
  ])('of %j is a fault, and the move changes nothing', (effect, cause) => {
    const view = play(dealt('cat', { variant: sample({ effect: () => effect }) }), 'x');
    expect(worded(view)).toMatchObject({ turns: [], message: expect.stringContaining(cause) });
  });
});

describe('a game of whole answers only', () => {
  const variant = sample({
    wholeAnswers: 'only',
    strictAccents: true,
    suits: ({ word }) => word !== 'Tür',
  });

  it('takes any text as a try, and counts accents', () => {
    const game = dealt('Schlüssel', { variant, language: 'de' });
    expect(play(game, 's', 'schlussel')).toMatchObject({ mask: '_________', livesLeft: 4 });
    expect(play(game, 'schlüssel')).toMatchObject({ state: 'won', wholeOnly: true });
  });

  it('takes a try that the language counts as one letter', () => {
    expect(play(dealt('ijs', { variant, language: 'nl' }), 'ij').livesLeft).toBe(5);
  });

  it('says how many words do not suit it', () => {
    expect(newGame(['Tür', 'Tor'], { variant }).playable).toMatchObject([{ word: 'Tor' }]);
    expect(newGame(['Tür', 'Tor'], { variant }).start().match.leftOut).toBe(1);
    expect(dealt('Tür', { variant }).view.refusal).toMatchObject({ code: 'none-suits' });
  });
});

it.each([
  [' The  Owls\n\u001b', 'The Owls'],
  ['', ''],
  ['x'.repeat(120), 'x'.repeat(120)],
  ['x'.repeat(121), undefined],
  [undefined, undefined],
])('reads the text option %j as %j', (typed, value) => {
  expect(parseOption({ name: 'team', label: 'Team', type: 'text' }, typed)).toBe(value);
});

it('warns of each field that it does not know', () => {
  const options = [{ name: 'hard', label: 'Hard', type: 'flag', choosesWords: true, max: 1 }];
  const scoring = { label: 'Points', suffix: '!' };
  const { variant } = withAction({ price: 1 }, { onTick: () => 0, options, scoring });
  expect(variantWarnings(variant).map(({ values }) => values.field)).toEqual([
    'onTick',
    'options.hard.max',
    'actions.go.price',
    'scoring.suffix',
  ]);
  expect(variantWarnings(sample())).toEqual([]);
});

it('knows the fields of each kind of option', () => {
  const options = [{ name: 'size', label: 'Size', type: 'number', min: 1, max: 9, default: 5 }];
  expect(variantWarnings(sample({ options }))).toEqual([]);
});

it('words a plug-in from its own catalogue, and in English where that is ill-formed', () => {
  const variant = sample({ translations: { es: { name: 'Muestra', summary: 'Sin {cerrar' } } });
  const say = wording('es', variantCatalogue(variant, 'es-MX'));
  const { name, summary } = variantTexts(variant);
  expect([say(name), say(summary)]).toEqual(['Muestra', variant.summary]);
});
