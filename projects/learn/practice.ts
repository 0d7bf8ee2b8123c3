// Learn as a teacher sets it: each week's words are all met before their test.
import { dayNumber, dayOf } from 'guess-the-word/engine';
import { readReviews, type LearnDeck, type LearnLog } from 'guess-the-word/records';
import type { LearnWord } from './decks';

type Deck = Pick<LearnDeck, 'kind' | 'meetBy'> & { words: readonly LearnWord[] };

/** The words to practise, those with the nearest test first, and how many of them to meet today. */
export function practiceOf(decks: readonly Deck[], log: LearnLog, today: number) {
  const lastDayOf = ({ meetBy }: Deck) =>
    meetBy === undefined ? today : dayNumber(dayOf(new Date(meetBy - 1)));
  const isNew = ({ key }: LearnWord) => (readReviews(log[key]?.reviews)[0]?.day ?? today) >= today;
  let newPerDay = 0;
  const words = decks
    .toSorted((one, other) => lastDayOf(one) - lastDayOf(other))
    .flatMap((deck) => {
      const daysLeft = lastDayOf(deck) - today + 1;
      if (daysLeft < 1) return deck.words.filter(({ key }) => key in log);
      newPerDay += Math.ceil(deck.words.filter(isNew).length / daysLeft);
      return deck.words;
    });
  return { words, newPerDay };
}

/** In order, as day numbers. With `keys`, only for those words. */
export function daysPractised(log: LearnLog, keys = Object.keys(log)): number[] {
  const reviews = keys.flatMap((key) => readReviews(log[key]?.reviews));
  return [...new Set(reviews.flatMap(({ step, day }) => (step === 'add' ? [] : day)))].sort(
    (one, other) => one - other,
  );
}
