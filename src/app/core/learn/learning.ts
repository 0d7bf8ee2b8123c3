import type { WordSet } from 'guess-the-word/engine';
import {
  deckIdOf,
  learnLogFormat,
  learnPlanFormat,
  learnWordsOf,
  listFormat,
  NEW_PLAN,
  type LearnLog,
  type LearnPlan,
  type LearnWord,
  type PlannedDeck,
} from 'guess-the-word/records';
import { combineLatest, defaultIfEmpty, map, of, switchMap, type Observable } from 'rxjs';
import type { RecordStore } from '../storage/record-store';

export interface OpenDeck extends PlannedDeck {
  id: string;
  words: readonly LearnWord[];
}

/** All that one learner has. */
export interface Learning {
  learnerId: string;
  plan: LearnPlan;
  /** Without those whose list is deleted. They come back with it. */
  decks: readonly OpenDeck[];
  /** Of the decks that are not stopped, with the missed words first. */
  words: readonly LearnWord[];
  log: LearnLog;
}

/** Follows every tab's changes, also those to the lists that are being learned. */
export function watchLearning(store: RecordStore, learnerId: string): Observable<Learning> {
  const chosen = store.watch(learnPlanFormat, learnerId).pipe(
    switchMap((plan = NEW_PLAN) =>
      combineLatest(plan.decks.map((deck) => watchDeck(store, deck))).pipe(
        defaultIfEmpty([]),
        map((found) => found.flat()),
        map((decks) => ({ plan, decks, words: wordsOf(decks) })),
      ),
    ),
  );
  return combineLatest([chosen, store.watch(learnLogFormat, learnerId)]).pipe(
    map(([choices, log = {}]) => ({ ...choices, learnerId, log })),
  );
}

function watchDeck(store: RecordStore, deck: PlannedDeck): Observable<OpenDeck[]> {
  const source: Observable<(WordSet & { name: string }) | undefined> =
    deck.kind === 'list' ? store.watch(listFormat, deck.source) : of(deck);
  return source.pipe(
    map((found) => {
      if (!found) return [];
      const { name, language } = found;
      return [{ ...deck, name, language, id: deckIdOf(deck), words: learnWordsOf(found) }];
    }),
  );
}

function wordsOf(decks: readonly OpenDeck[]): LearnWord[] {
  const active = decks.filter(({ isStopped }) => !isStopped);
  const missed = active.filter(({ kind }) => kind === 'missed').flatMap(({ words }) => words);
  const listed = active.filter(({ kind }) => kind !== 'missed').flatMap(({ words }) => words);
  // A list's own entry has the hint as it is now.
  const inLists = new Map(missed.length > 0 ? listed.map((word) => [word.key, word]) : []);
  return [...missed.map((word) => inLists.get(word.key) ?? word), ...listed];
}
