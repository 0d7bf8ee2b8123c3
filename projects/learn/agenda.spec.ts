import { seededRandom } from 'guess-the-word/engine';
import { readReviews } from 'guess-the-word/records';
import { countWords, gradeOf, reviewsPerDay } from './index';
import { FIRST_DAY, Learner, manyWords, wordsCalled } from './spec-helpers/learner';

const days = (length, first = 0) => Array.from({ length }, (_, day) => first + day);
const only = (step, steps) => steps.filter((taken) => taken.startsWith(step));
const missing =
  (...turns) =>
  ({ turn }) =>
    turns.includes(turn) ? 'missed' : 'good';

describe('a sitting', () => {
  it('meets, guesses and spells each word with others between, and ends', () => {
    const learner = new Learner(wordsCalled(['ant', 'bee', 'cat']));
    expect(learner.sit(0).join(', ')).toBe(
      'meet ant, meet bee, meet cat, guess ant, guess bee, guess cat, spell ant, spell bee, spell cat',
    );
    expect(learner.sit(0)).toEqual([]);
    expect(learner.agenda(0).nextDay).toBe(FIRST_DAY + 2);
  });

  it('brings a missed word back until it is spelled', () => {
    const learner = new Learner(wordsCalled(['ant']));
    expect(learner.sit(0, missing(1, 3)).join(', ')).toBe(
      'meet ant, guess ant, guess ant, spell ant, guess ant, spell ant',
    );
    expect(learner.sit(1)).toEqual(['spell ant']);
  });

  it('ends also for one who misses everything', () => {
    const learner = new Learner(manyWords(20));
    expect(learner.sit(0, () => 'missed')).toHaveLength(5 * 4);
    expect(learner.agenda(1).reviews).toHaveLength(5);
  });

  it('puts reviews before new words', () => {
    const learner = new Learner(manyWords(20));
    learner.sit(0);
    const steps = learner.sit(2).map((taken) => taken.split(' ')[0]);
    expect(steps.slice(0, 6)).toEqual(['spell', 'spell', 'spell', 'spell', 'spell', 'meet']);
  });

  it('has a word with no clue spelled just after it is guessed', () => {
    const learner = new Learner(wordsCalled(['ant', 'bee'], null));
    const pairs = ['guess ant', 'spell ant', 'guess bee', 'spell bee'];
    expect(learner.sit(0).slice(2)).toEqual(pairs);
    expect(learner.sit(2)).toEqual(pairs);
  });

  it('takes a word of two lists once', () => {
    expect(new Learner(wordsCalled(['ant', 'Ant'])).sit(0)).toHaveLength(3);
  });
});

describe('results', () => {
  it.each([
    ['guess', true, 2, false, 'good'],
    ['guess', true, 3, false, 'hard'],
    ['guess', true, 0, true, 'hard'],
    ['guess', false, 0, false, 'missed'],
    ['spell', true, 0, false, 'good'],
    ['spell', true, 1, false, 'hard'],
    ['spell', true, 2, false, 'missed'],
  ])('%s, won: %s, %d mistakes, helped: %s is %s', (step, won, mistakes, wasHelped, grade) => {
    expect(gradeOf(step, { won, mistakes, wasHelped })).toBe(grade);
  });

  it('bring a word that needed help back sooner', () => {
    const learner = new Learner(wordsCalled(['ant', 'bee']));
    learner.sit(0, ({ key, step }) => (key === 'en:ant' && step === 'guess' ? 'hard' : 'good'));
    expect(learner.sit(1)).toEqual(['spell ant']);
  });

  it('outlast a new hint and a new order', () => {
    const learner = new Learner(wordsCalled(['ant', 'bee']));
    learner.sit(0);
    learner.words = wordsCalled(['cat', 'bee', 'Ant'], 'Another clue');
    expect(countWords(learner.words, learner.log)).toEqual({ new: 1, learning: 2, known: 0 });
    expect(learner.agenda(2).reviews[0].entry.hint).toBe('Another clue');
  });
});

describe('the date', () => {
  it('turns in the middle of a word, which then goes on', () => {
    const learner = new Learner(wordsCalled(['ant']));
    learner.sit(0, undefined, 2);
    expect(learner.sit(1)).toEqual(['spell ant']);
  });

  it('goes back on a flight west, and no day is done twice', () => {
    const learner = new Learner(manyWords(20));
    learner.sit(1);
    expect([learner.sit(0), learner.sit(1)]).toEqual([[], []]);
    expect(only('meet', learner.sit(2))).toHaveLength(5);
  });

  it('was once years ahead, and no word is lost there', () => {
    const learner = new Learner(wordsCalled(['ant']));
    learner.sit(2000);
    expect(learner.sit(0)).toEqual(['spell ant']);
    expect(learner.agenda(0).nextDay).toBeLessThan(FIRST_DAY + 10);
  });
});

describe('60 days', () => {
  it('teach 100 words at ever longer gaps', () => {
    const learner = new Learner(manyWords(100));
    const met = days(60).map((day) => only('meet', learner.sit(day)).length);
    expect(met).toEqual(days(60).map((day) => (day < 20 ? 5 : 0)));
    expect(countWords(learner.words, learner.log)).toEqual({ new: 0, learning: 0, known: 100 });
    const spelled = readReviews(learner.log['en:word 0'].reviews).slice(2);
    expect(spelled.map(({ day }) => day - FIRST_DAY)).toEqual([0, 2, 13, 59]);
  });

  it('stay short for one who forgets, and a hard word comes more often', () => {
    const [learner, random] = [new Learner(manyWords(300)), seededRandom(16)];
    const grade = ({ key }) => (random.below(key === 'en:word 0' ? 2 : 10) ? 'good' : 'missed');
    for (const day of days(60)) {
      expect(only('meet', learner.sit(day, grade)).length).toBeLessThanOrEqual(5);
      expect(learner.agenda(day).done.length).toBeLessThanOrEqual(reviewsPerDay(5) + 5);
      expect(learner.agenda(day).inHand).toEqual([]);
    }
    const [hard, ...others] = days(5).map((at) => learner.log[`en:word ${at}`].reviews.length);
    expect(hard).toBeGreaterThan(Math.max(...others));
  });

  it('with a month away spread the backlog out, and new words wait for it', () => {
    const learner = new Learner(manyWords(300));
    for (const day of days(20)) learner.sit(day);
    expect(learner.agenda(50)).toMatchObject({ postponed: 35, fresh: [] });
    const sittings = days(10, 50).map((day) => learner.sit(day));
    expect(sittings.slice(0, 2).map(({ length }) => length)).toEqual([30, 30]);
    expect(only('meet', sittings[2])).toHaveLength(5);
    expect(learner.agenda(59).postponed).toBe(0);
  });
});
