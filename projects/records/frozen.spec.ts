// What earlier releases stored. Add samples; never change one.
import { readdirSync, readFileSync } from 'node:fs';
import { Game, guessOf, loadWords, seededRandom } from 'guess-the-word/engine';
import { builtInVariants, spelling, wordList } from 'guess-the-word/variants';
import { readBackup } from './backup';
import { duelFormat } from './duel';
import { lastWritesFormat, pendingWritesFormat } from './last-writes';
import { readChallenge } from './links/challenge';
import { listFormat } from './list';
import { learnStepFormat } from './learning/log';
import { mediaFormat } from './media';
import { roundFileFormat } from './round-file';
import { preferencesFormat } from './preferences';
import { resultFormat } from './result';
import { saveFormat } from './save';
import { STORED_FORMATS } from './stored-formats';
import { trashFormat } from './trash';

const frozen = (name) => JSON.parse(readFileSync(`${__dirname}/fixtures/${name}.json`, 'utf8'));

const bytes = readFileSync(`${__dirname}/fixtures/backup-1.json`);
const { records } = JSON.parse(String(bytes)).data;

test('a backup opens whole', async () => {
  expect(await readBackup(new Blob([bytes]))).toMatchObject({ ok: true, value: { records } });
});

test.each([saveFormat, resultFormat, listFormat, duelFormat])(
  'each $name opens whole',
  (format) => {
    const samples = records.filter(({ stored }) => stored.format === format.name);
    expect(samples).not.toHaveLength(0);
    for (const { stored } of samples)
      expect(format.read(stored)).toEqual({ ok: true, value: stored.data });
  },
);

test('preferences keep every choice, and gain the later ones', () => {
  const { stored } = records.find((record) => record.stored.format === preferencesFormat.name);
  expect(preferencesFormat.read(stored)).toMatchObject({ ok: true, value: stored.data });
});

test.each([
  ['classic', 'S-----S', 6],
  ['word-list', '___ñ_', 7],
  ['movies', 'Let**l *e**on', 3],
  ['evil', '___', 2],
  ['daily', '_e_____', 5],
])('a saved round of %s goes on from %s', async (id, mask, livesLeft) => {
  const variant = builtInVariants.find((builtIn) => builtIn.id === id);
  const { game: saved } = saveFormat.read(
    records.find(({ key }) => key === `save/${id}`).stored,
  ).value;
  const words = await loadWords(variant, saved.match.options);
  const game = new Game({ variant, words, saved, random: seededRandom(1), now: () => new Date() });
  expect(game.view).toMatchObject({ state: 'playing', mask, livesLeft });
  expect(game.play(guessOf('x')).refusal).toBeNull();
  expect(
    saveFormat.read(
      JSON.parse(JSON.stringify(saveFormat.write({ savedAt: 1, listId: null, game: game.saved }))),
    ).value.game,
  ).toEqual(game.saved);
});

test.each([
  ['duel-2', duelFormat],
  ['duel-3', duelFormat],
  ['last-writes-1', lastWritesFormat],
  ['pending-writes-1', pendingWritesFormat],
  ['preferences-3', preferencesFormat],
  ['save-3', saveFormat],
  ['list-2', listFormat],
  ['learn-step-1', learnStepFormat],
  ['media-1', mediaFormat],
  ['round-file-1', roundFileFormat],
  ['trash-1', trashFormat],
])('%s opens whole', (name, format) => {
  expect(format.read(frozen(name))).toEqual({ ok: true, value: frozen(name).data });
});

test('every stored format has a sample of its present version', () => {
  const sampled = [];
  for (const file of readdirSync(`${__dirname}/fixtures`).filter((name) =>
    name.endsWith('.json'),
  )) {
    JSON.parse(readFileSync(`${__dirname}/fixtures/${file}`, 'utf8'), (_, value) => {
      if (value?.format) sampled.push(`${value.format} ${value.version}`);
      return value;
    });
  }
  const present = STORED_FORMATS.map((format) => `${format.name} ${format.write(null).version}`);
  expect(present.filter((version) => !sampled.includes(version))).toEqual([]);
});

test('a round of version 3 goes on in reverse, with its capitals and its other answer', () => {
  const { game: saved } = saveFormat.read(frozen('save-3')).value;
  const words = { language: 'de', entries: [{ word: 'Tisch', hint: null }] };
  const [random, now] = [seededRandom(1), () => new Date()];
  const game = new Game({ variant: spelling, words, saved, random, now });
  expect(game.resume()).toMatchObject({ livesLeft: 2, isReversed: true, capitalsCount: true });
  expect(game.play(guessOf('couch')).state).toBe('won');
});

test('a challenge link of version 2 opens with its match', () => {
  const { text, value } = frozen('challenge-2');
  expect(readChallenge(text)).toEqual({ ok: true, value });
});

// The first release hid whole syllables, where a new round hides their letters.
test.each([
  [0, '_교 __', ['학', '버', '스']],
  [1, '_ता_', ['कि', 'बें']],
  [2, '__य', ['क्ष', 'त्रि']],
  [3, 'ม้____', ['า', 'ล', 'ย']],
])('round %i, saved by whole characters, goes on from %s', (at, mask, rest) => {
  const { game: saved } = saveFormat.read(frozen('saves-by-character-1')[at]).value;
  const { word, spelling } = saved.round;
  const words = { language: spelling.language, entries: [{ word, hint: null }] };
  const [random, now] = [seededRandom(1), () => new Date()];
  const game = new Game({ variant: wordList, words, saved, random, now });
  expect(game.resume()).toMatchObject({ state: 'playing', mask });
  for (const letter of rest) game.play(guessOf(letter));
  expect(game.view).toMatchObject({ state: 'won', mask: word, mistakes: 0 });
});
