import { readdirSync, readFileSync } from 'node:fs';
import sample from './fixtures/backup-1.json';
import { withWords } from './list';
import { isLostInMerge, STORED_FORMATS } from './stored-formats';

const formatOf = (name) => STORED_FORMATS.find((format) => format.name === name);
const recordAt = (key) => {
  const { stored } = sample.data.records.find((record) => record.key === key);
  return formatOf(stored.format).read(stored).value;
};

/** The merge, and the sides that lose by it. */
function merged(format, ours, theirs, importing = { name: '', results: [] }) {
  const { merge } = formatOf(format);
  const value = merge(ours, theirs, importing);
  const known = importing.results.map(({ result }) => ({ result, isNew: false }));
  expect(merge(value, theirs, { ...importing, results: known })).toEqual(value);
  const lost = Object.entries({ ours, theirs }).filter(([, side]) =>
    isLostInMerge(formatOf(format), side, value),
  );
  return { value, lost: lost.map(([name]) => name) };
}

test('every stored format is one that a backup brings', () => {
  const defined = readdirSync(__dirname, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.spec)\.ts$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`${__dirname}/${path}`, 'utf8').matchAll(
        /defineStoredFormat\S*\(\{\s*name: '([^']+)'/g,
      ),
    ])
    .map(([, name]) => name);
  expect(STORED_FORMATS.map(({ name }) => name).sort()).toEqual(defined.sort());
});

describe('two copies of a list', () => {
  const entries = (words) => words.split(' ').map((word) => ({ word, hint: null }));
  const first = { id: 'a', name: 'Pets', language: 'en', savedAt: 1, entries: entries('dog cta') };
  const edited = (words, savedAt) => ({ ...withWords(first, entries(words)), savedAt });

  test('keep the words that each has added', () => {
    expect(merged('list', edited('dog cta rat', 2), edited('dog cta newt', 3))).toMatchObject({
      value: { entries: entries('dog cta newt rat') },
      lost: [],
    });
  });

  test('do not bring back a word that was respelled since', () => {
    const ours = edited('dog cat', 2);
    expect(merged('list', ours, first)).toEqual({ value: ours, lost: ['theirs'] });
  });
});

describe('two saves of a game', () => {
  const base = recordAt('save/movies');
  const save = (savedAt, id, turns, rounds, score) => ({
    ...base,
    savedAt,
    game: {
      match: { ...base.game.match, totals: [{ rounds, won: rounds, score }] },
      round: { ...base.game.round, id, turns },
    },
  });
  const results = (...rows) => ({
    name: 'movies',
    results: rows.map(([id, score, isNew], finishedAt) => ({
      result: { id, variant: 'movies', won: true, score, finishedAt },
      isNew,
    })),
  });

  test('one guess on a new device keeps its round and gets the backup’s total', () => {
    expect(merged('save', save(9, 'b', ['e'], 0, 0), save(1, 'a', [], 3, 700))).toEqual({
      value: save(9, 'b', ['e'], 3, 700),
      lost: [],
    });
  });

  test('totals add up, but count no round twice and none from before a reset', () => {
    const played = results(['reset', 5, true], ['shared', 100, false], ['new', 600, true]);
    const { value } = merged('save', save(9, 'b', [], 2, 150), save(1, 'a', [], 2, 700), played);
    expect(value.game.match.totals).toEqual([{ rounds: 3, won: 3, score: 750 }]);
  });

  test('of two rounds in progress, the earlier one loses', () => {
    const ours = save(9, 'b', ['e'], 0, 0);
    expect(merged('save', ours, save(1, 'a', ['t'], 0, 0))).toEqual({
      value: ours,
      lost: ['theirs'],
    });
  });

  test('the day’s round stays finished, whichever device finished it', () => {
    const [won, begun] = [save(1, 'day', ['u', 'p'], 1, 0), save(9, 'day', ['e'], 0, 0)];
    expect(merged('save', won, begun).value).toEqual(won);
    expect(merged('save', begun, won, results(['day', 0, true])).value).toEqual(won);
  });

  test('a round that was given up stays so, though the other device has the same guesses', () => {
    const [given, begun] = [save(1, 'day', ['e'], 1, 0), save(9, 'day', ['e'], 0, 0)];
    given.game.round.revealed = true;
    expect(merged('save', given, begun).value).toEqual(given);
    expect(merged('save', begun, given, results(['day', 0, true])).value).toEqual(given);
  });
});

test('two players who have only just begun do not push out a score', () => {
  const theirs = recordAt('duel/two-players/here');
  const ours = { ...theirs, savedAt: theirs.savedAt + 1, score: [0, 0] };
  expect(merged('duel', ours, theirs)).toEqual({ value: theirs, lost: ['ours'] });
});
