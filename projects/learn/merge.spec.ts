import { readFileSync } from 'node:fs';
import {
  learnLogFormat,
  mergeLearnLogs,
  mergeLearnPlans,
  readReviews,
  withDeck,
} from 'guess-the-word/records';
import { NEW_PLAN, scheduleOf, wordLogOf } from './index';
import { Learner, manyWords } from './spec-helpers/learner';

const frozenLog = (version) =>
  JSON.parse(readFileSync(`${__dirname}/../records/fixtures/learn-log-${version}.json`, 'utf8'))
    .data;
const countOf = (log) => Object.values(log).flatMap(({ reviews }) => readReviews(reviews)).length;

test('the frozen schedule follows from its reviews', () => {
  for (const past of Object.values(frozenLog(1))) {
    expect(wordLogOf(readReviews(past.reviews))).toEqual(past);
  }
  expect(scheduleOf(frozenLog(2))['de:=Weg']).toEqual(frozenLog(1)['de:schlüssel']);
});

test('a log with a review that cannot be read is damaged', () => {
  const stored = learnLogFormat.write({ 'en:ant': { reviews: '1 2 x g;', seen: 2, due: 3 } });
  expect(learnLogFormat.read(stored)).toEqual({ ok: false, code: 'damaged' });
});

test('two devices’ logs merge in either order, with no review lost or doubled', () => {
  const [tablet, phone] = [new Learner(manyWords(30)), new Learner(manyWords(30))];
  const shared = tablet.sit(0).length;
  phone.log = tablet.log;
  const apart = [tablet.sit(2), phone.sit(3), tablet.sit(4), phone.sit(14)].flat().length;

  const merged = mergeLearnLogs(tablet.log, phone.log);
  expect(countOf(merged)).toBe(shared + apart);
  expect(mergeLearnLogs(phone.log, tablet.log)).toEqual(merged);
  expect(mergeLearnLogs(merged, phone.log)).toEqual(merged);
  expect(scheduleOf(merged)['en:word 0'].due).toBeGreaterThan(tablet.log['en:word 0'].due);
});

describe('two plans', () => {
  const planOf = (kind, words, savedAt, isStopped = false) => {
    const entries = words.map((word) => ({ word, hint: null }));
    const deck = { kind, source: '', name: '', language: 'en', entries, savedAt, isStopped };
    return withDeck(NEW_PLAN, deck);
  };

  test('keep the words that each has missed', () => {
    const theirs = planOf('missed', ['ant', 'cat'], 1);
    const merged = mergeLearnPlans(planOf('missed', ['ant', 'bee'], 2), theirs);
    expect(merged).toEqual(planOf('missed', ['cat', 'ant', 'bee'], 2));
    expect(mergeLearnPlans(merged, theirs)).toEqual(merged);
  });

  test('keep the later of each choice', () => {
    const stopped = planOf('pack', ['ant'], 2, true);
    const theirs = { ...planOf('pack', ['ant'], 1), newPerDay: 10, savedAt: 3 };
    expect(mergeLearnPlans(stopped, theirs)).toEqual({ ...stopped, newPerDay: 10, savedAt: 3 });
  });
});
