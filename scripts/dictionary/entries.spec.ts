import { loadDictionary } from 'guess-the-word/variants';
import { buildEntries, flaggedIn } from './entries';
import { readReview, wordsOfTier } from './sources';
import { givesAway } from './stem';
import { WordNet } from './wordnet';

const wordNet = new WordNet();
const review = readReview();
let shipped;
beforeAll(async () => (shipped = await loadDictionary()));

describe('the shipped dictionary', () => {
  it('is what the script builds', () => {
    expect(shipped.map(({ word, hint }) => [word, hint])).toEqual(buildEntries(wordNet, review));
  });

  it('takes every word from the three tiers', () => {
    const source = new Set([10, 20, 35].flatMap(wordsOfTier));
    expect(source.size).toBe(39_050);
    expect(shipped.filter(({ word }) => !source.has(word))).toEqual([]);
  });

  it('has no hint that holds its word, its stem or a relative', () => {
    const spoilt = shipped.filter(({ word, hint }) =>
      givesAway(hint, word, wordNet.sensesOf(word)[0]?.relatives),
    );
    expect(spoilt).toEqual([]);
  });

  it('holds just those flagged words, in answers and hints, that the review found harmless', () => {
    const flagged = shipped.flatMap(({ word, hint }) => flaggedIn(`${word} ${hint}`));
    expect(new Set(flagged)).toEqual(review.harmless);
  });

  it('follows every decision of the review', () => {
    const words = new Set(shipped.map(({ word }) => word));
    expect([...review.added, ...review.hints.keys()].filter((w) => !words.has(w))).toEqual([]);
    expect([...review.dropped].filter((word) => words.has(word))).toEqual([]);
  });
});

it('leaves out an entry whose word or hint is flagged and not reviewed', () => {
  const harmless = new Set([...review.harmless].filter((word) => word !== 'beaver'));
  const hints = new Map([...review.hints, ['cat', 'a damned pet']]);
  const words = new Set(buildEntries(wordNet, { ...review, harmless, hints }).map(([w]) => w));
  expect(shipped.map(({ word }) => word).filter((w) => !words.has(w))).toEqual(['beaver', 'cat']);
});

describe('WordNet', () => {
  it('puts the most used sense first, whatever its part of speech', () => {
    expect(wordNet.sensesOf('swim')[0].definition).toBe('travel through water');
  });

  it('leaves out names', () => {
    expect(wordNet.sensesOf('paris')).toEqual([]);
  });

  it('knows relatives that are spelled differently', () => {
    expect(wordNet.sensesOf('solar')[0].relatives).toContain('sun');
  });
});
