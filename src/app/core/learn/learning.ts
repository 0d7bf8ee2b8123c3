import {
  learnWordsOf,
  NEW_PLAN,
  listDeck,
  scheduleOf,
  type Schedule,
  type LearnWord,
} from 'guess-the-word/learn';
import {
  deckIdOf,
  learnLogFormat,
  learnPlanFormat,
  learnStepFormat,
  mergeLearnLogs,
  listFormat,
  type LearnPlan,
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
  /** Missing for whoever gave no name. */
  learnerName?: string;
  plan: LearnPlan;
  /** Without those whose list is deleted. They come back with it. */
  decks: readonly OpenDeck[];
  /** Of the decks that are not stopped, with the missed words first. */
  words: readonly LearnWord[];
  log: Schedule;
  /** Where a teacher has set the words: how many are to be met on a day. */
  planFor?(today: number, log: Schedule): Pick<Learning, 'words'> & { newPerDay: number };
  moreLives?: number;
}

/** Follows every tab's changes, also those to the lists that are being learned. */
export function watchLearning(
  store: RecordStore,
  learnerId: string,
  learnerName?: string,
): Observable<Learning> {
  const planned = store.watch(learnPlanFormat, learnerId).pipe(
    switchMap((plan = NEW_PLAN) =>
      combineLatest(plan.decks.map((deck) => watchDeck(store, deck))).pipe(
        defaultIfEmpty([]),
        map((decks) => ({ plan, decks: decks.flat() })),
      ),
    ),
  );
  const logs = combineLatest([
    store.watch(learnLogFormat, learnerId).pipe(map(scheduleOf)),
    store.watchAll(learnStepFormat, `${learnerId}/`),
  ]).pipe(map(([log, steps]) => scheduleOf([...steps.values()].reduce(mergeLearnLogs, log))));
  return combineLatest([planned, logs]).pipe(
    map(([{ plan, decks }, log]) => {
      const words = learnWordsOf(decks, log);
      const open = decks.map((deck, at) => ({ ...deck, id: deckIdOf(deck), words: words[at]! }));
      return { learnerId, learnerName, plan, decks: open, words: wordsOf(open), log };
    }),
  );
}

/** With a list's words as they are now. Empty while that list is deleted. */
function watchDeck(store: RecordStore, deck: PlannedDeck): Observable<PlannedDeck[]> {
  if (deck.kind !== 'list') return of([deck]);
  return store
    .watch(listFormat, deck.source)
    .pipe(map((list) => (list ? [{ ...deck, ...listDeck(list) }] : [])));
}

function wordsOf(decks: readonly OpenDeck[]): LearnWord[] {
  const active = decks.filter(({ isStopped }) => !isStopped);
  const missed = active.filter(({ kind }) => kind === 'missed').flatMap(({ words }) => words);
  const listed = active.filter(({ kind }) => kind !== 'missed').flatMap(({ words }) => words);
  // A list's own entry has the hint as it is now.
  const inLists = new Map(missed.length > 0 ? listed.map((word) => [word.key, word]) : []);
  return [...missed.map((word) => inLists.get(word.key) ?? word), ...listed];
}
