import { readReviews } from 'guess-the-word/records';
import type { LearnWord } from './decks';
import type { Schedule, ScheduledWord } from './schedule';

/** A word that is not due for this long counts as known. */
const KNOWN_DAYS = 7;
/** Other words come between a word's steps, so that it is spelled from memory. */
const WORDS_IN_HAND = 3;

/** What one day holds. It follows from the log alone, so every tab and every reload agree. */
export interface Agenda {
  /** Begun today and not yet spelled right, the one seen longest ago first. */
  inHand: LearnWord[];
  reviews: LearnWord[];
  fresh: LearnWord[];
  /** Finished today. */
  done: LearnWord[];
  /** How many due words are put off to the next days. */
  postponed: number;
  /** The first later day that has work. */
  nextDay: number | null;
}

export interface LearnTask extends LearnWord {
  step: 'meet' | 'guess' | 'spell';
  /** How many reviews the word has. A result counts only while that is still so. */
  turn: number;
}

type WordCounts = Record<'new' | 'learning' | 'known', number>;

export const reviewsPerDay = (newPerDay: number) => 15 + 3 * newPerDay;

export const wordsLeftIn = ({ inHand, reviews, fresh }: Agenda) =>
  inHand.length + reviews.length + fresh.length;

export const isKnown = ({ due, seen }: ScheduledWord) => due - seen >= KNOWN_DAYS;

export function countWords(words: readonly LearnWord[], log: Schedule): WordCounts {
  const counts = { new: 0, learning: 0, known: 0 };
  for (const { key } of words) {
    const past = log[key];
    counts[!past ? 'new' : isKnown(past) ? 'known' : 'learning']++;
  }
  return counts;
}

export function agendaOf(
  words: readonly LearnWord[],
  log: Schedule,
  today: number,
  newPerDay: number,
  /** With a test ahead, a backlog does not hold up new words. */
  hasDeadline = false,
): Agenda {
  const { unmet, due, inHand, done, resting } = pilesOf(words, log, today);
  const begun = [...inHand, ...done];
  const met = begun.filter(({ key }) => readReviews(log[key]!.reviews)[0]!.day >= today).length;
  const room = Math.max(0, reviewsPerDay(newPerDay) - (begun.length - met));
  const reviews = due.sort((one, other) => log[one.key]!.due - log[other.key]!.due).slice(0, room);
  const postponed = due.length - reviews.length;
  const fresh = postponed > 0 && !hasDeadline ? [] : unmet.slice(0, Math.max(0, newPerDay - met));

  const lastSeen = ({ key }: LearnWord) => readReviews(log[key]!.reviews).at(-1)!.at;
  inHand.sort((one, other) => lastSeen(one) - lastSeen(other));
  const hasMore = postponed > 0 || (newPerDay > 0 && unmet.length > fresh.length);
  const nextDay = [...done, ...resting].reduce(
    (first, { key }) => Math.min(first, log[key]!.due),
    hasMore ? today + 1 : Infinity,
  );
  return { inHand, reviews, fresh, done, postponed, nextDay: isFinite(nextDay) ? nextDay : null };
}

/** A word that is in two lists comes once, with the clue of the first. */
function pilesOf(words: readonly LearnWord[], log: Schedule, today: number) {
  const piles: Record<ReturnType<typeof pileOf>, LearnWord[]> = {
    unmet: [],
    due: [],
    inHand: [],
    done: [],
    resting: [],
  };
  const keys = new Set<string>();
  for (const word of words) {
    if (!keys.has(word.key)) piles[pileOf(log[word.key], today)].push(word);
    keys.add(word.key);
  }
  return piles;
}

function pileOf(past: ScheduledWord | undefined, today: number) {
  if (!past) return 'unmet';
  // A flight west takes the date back by a day. Anything later was a wrong clock.
  if (past.seen > today + 1) return 'due';
  if (past.seen >= today) return past.due > past.seen ? 'done' : 'inHand';
  return past.due <= today ? 'due' : 'resting';
}

/** Null when the day is done. A word with no clue can be spelled only just after it is guessed. */
export function nextTaskOf(
  { inHand, reviews, fresh }: Agenda,
  log: Schedule,
  hasClue: (word: LearnWord) => boolean,
): LearnTask | null {
  const taskOf = (word: LearnWord): LearnTask => {
    const past = readReviews(log[word.key]?.reviews);
    const last = past.at(-1);
    const canSpell =
      last?.grade !== 'missed' &&
      (hasClue(word) ? last?.step !== 'meet' : last?.step === 'guess' && inHand.includes(word));
    return { ...word, step: !last ? 'meet' : canSpell ? 'spell' : 'guess', turn: past.length };
  };
  const pressing = inHand.find((word) => !hasClue(word) && taskOf(word).step === 'spell');
  const another = inHand.length < WORDS_IN_HAND ? (reviews[0] ?? fresh[0]) : undefined;
  const word = pressing ?? another ?? inHand[0];
  return word ? taskOf(word) : null;
}
