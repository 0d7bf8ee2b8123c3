// `npm run bench -- solver --exact` also runs the exact search, which takes minutes.
import { seededRandom } from 'guess-the-word/engine';
import { Coach, type Advice, type Position } from 'guess-the-word/solver';
import { Search } from '../projects/solver/search';
import { WordIndex } from '../projects/solver/word-index';
import { loadDictionary, loadOpenings } from '../projects/variants/dictionary/dictionary';
import { median, percentile, report } from './report';
import { cpuTimed, ENGLISH, LIVES, play, referenceList, timed } from './solver-reference';

const reference = referenceList();
const index = new WordIndex(reference, ENGLISH);
const random = seededRandom(1);
const sample = (words: readonly string[], length: number) =>
  Array.from({ length }, () => random.pick(words));

function strength(): void {
  const greedyLost = [...index.starts()].reduce(
    (lost, { splitter, ids }) => lost + new Search(splitter, 1).best(ids, LIVES).losses,
    0,
  );
  const coach = new Coach(reference, ENGLISH);
  const [{ words, won, meanMisses }, time] = timed(() => coach.rate());
  const baseline = `of ${words}; greedy loses ${greedyLost}`;
  const detail = `${baseline}; ${(time / 1000).toFixed(1)} s`;
  report({ what: 'words lost by the default search', value: words - won, atMost: 2504, detail });
  report({ what: 'its mean misses', value: meanMisses, atMost: 2.03, detail: `${LIVES} lives` });
  if (!process.argv.includes('--exact')) return;

  const [exact, exactTime] = timed(() => coach.rate({ exact: true }));
  const lost = exact.ratings.filter((rating) => !rating.won).map(({ word }) => word.length);
  const byLength = [3, 4, 5, 6, 7, 8].map((length) => lost.filter((at) => at === length).length);
  report({
    what: 'words lost by the exact search',
    value: lost.length,
    atMost: 2500,
    detail: `${baseline}; ${byLength.join(', ')} at lengths 3 to 8`,
  });
  report({ what: 'its seconds', value: exactTime / 1000, atMost: 600, detail: 'the whole list' });
}

function filterByRegExp({ slots, missed }: Position): string[] {
  const hidden = `[^${[...slots, ...missed].join('')}]`;
  const fits = new RegExp(`^${slots.map((slot) => slot ?? hidden).join('')}$`);
  return reference.filter((word) => fits.test(word));
}

/** What “Suggest a letter” runs on a large list of a player's own, which has no openings. */
function requestSpeed(): void {
  const [coach, indexing] = cpuTimed(() => new Coach(reference, ENGLISH));
  const times: number[] = [];
  const suggest = (position: Position) => {
    const [advice, time] = cpuTimed(() => coach.suggest(position) as Advice);
    times.push(time);
    return advice.letter;
  };
  const positions = sample(reference, 100).flatMap((word) => play(word, suggest));
  const filtering = positions.map((position) => cpuTimed(() => filterByRegExp(position))[1]);
  report({
    what: 'ms of processor time for a suggestion on the reference list, 99th percentile',
    value: percentile(times, 99),
    atMost: 50,
    detail: `median ${median(times).toFixed(2)} of ${times.length}; only filtering with a regular expression ${median(filtering).toFixed(2)}; ${indexing.toFixed(0)} to take in the list`,
  });
}

async function adviceSpeed(): Promise<void> {
  const words = (await loadDictionary()).map(({ word }) => word);
  const coaches = {
    with: new Coach(words, ENGLISH, { openings: await loadOpenings() }),
    without: new Coach(words, ENGLISH),
  };
  const players = {
    'who follows it': (position: Position) => (coaches.with.suggest(position) as Advice).letter,
    'who guesses common letters at random': ({ slots, missed }: Position) =>
      random.pick(
        [...'etaoinsrhldcumpgbfywkvxzjq']
          .filter((letter) => !slots.includes(letter) && !missed.includes(letter))
          .slice(0, 6),
      ),
  };
  for (const [player, choose] of Object.entries(players)) {
    const positions = sample(words, 100).flatMap((word) => play(word, choose));
    const [used, bare] = Object.values(coaches).map((coach) => {
      const runs = positions.map((position) => timed(() => coach.suggest(position) as Advice));
      const proven = runs.filter(([advice]) => advice.proven).length;
      return {
        proven,
        slowest: percentile(
          runs.map(([, time]) => time),
          99,
        ),
      };
    });
    report({
      what: `ms for advice at the 99th percentile, to a player ${player}`,
      value: used!.slowest,
      atMost: 50,
      detail: `${used!.proven} of ${positions.length} proven; without openings ${bare!.proven}, and ${bare!.slowest.toFixed(1)} ms`,
    });
  }
}

requestSpeed();
await adviceSpeed();
strength();
