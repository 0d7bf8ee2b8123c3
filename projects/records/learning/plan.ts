import { PLAY_DIRECTIONS, type PlayDirection, type WordSet } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count } from '../fields';
import { defineStoredFormat, keepLater } from '../format';
import { listEntry, listLanguages, notAmong } from '../list';

/** Words to learn. One of My lists is only named, so that its edits count. The rest are copies. */
export interface LearnDeck extends Omit<WordSet, 'own'> {
  kind: 'list' | 'pack' | 'assignment' | 'missed';
  /** The id of the list, pack or assignment. */
  source: string;
  name: string;
  /** For words with translations: `forward` by default. */
  direction?: PlayDirection;
  /** Set by a teacher: every word is to be met before this time. Past it, no new word comes. */
  meetBy?: number;
}

export interface PlannedDeck extends LearnDeck {
  /** It stays in the plan, so that an older backup does not start it again. */
  isStopped: boolean;
  savedAt: number;
}

/** What one learner has chosen. Times are milliseconds since 1970. */
export interface LearnPlan {
  newPerDay: number;
  /** When `newPerDay` was set. */
  savedAt: number;
  /** When the learner with no name was last chosen. A child's own record has theirs. */
  chosenAt: number;
  decks: readonly PlannedDeck[];
}

export const learnPlanFormat = defineStoredFormat<LearnPlan>({
  name: 'learn-plan',
  schema: v.object({
    newPerDay: count,
    savedAt: v.number(),
    chosenAt: v.number(),
    decks: v.array(
      v.object({
        kind: v.picklist(['list', 'pack', 'assignment', 'missed']),
        source: v.string(),
        name: v.string(),
        ...listLanguages,
        entries: v.array(v.object({ ...listEntry.entries, word: v.string() })),
        direction: v.optional(v.picklist(PLAY_DIRECTIONS)),
        meetBy: v.optional(v.number()),
        isStopped: v.boolean(),
        savedAt: v.number(),
      }),
    ),
  }),
  // Version 2 adds `example`, `hintLanguage`, `commaSeparates` and `direction`, all optional.
  migrations: [(plan) => plan],
  merge: mergeLearnPlans,
  loses: () => false,
});

export function deckIdOf({ kind, source, language }: LearnDeck): string {
  return kind === 'list' ? `list/${source}` : `${kind}/${source}/${language}`;
}

/** The plan with this deck in the place of its earlier self. Missed words only ever add up. */
export function withDeck(plan: LearnPlan, deck: PlannedDeck): LearnPlan {
  const known = plan.decks.find((other) => deckIdOf(other) === deckIdOf(deck));
  if (!known) return { ...plan, decks: [...plan.decks, deck] };
  const [older, newer] = deck.savedAt > known.savedAt ? [known, deck] : [deck, known];
  const kept = older.entries.filter(notAmong(newer.entries));
  const merged =
    deck.kind === 'missed' ? { ...newer, entries: [...kept, ...newer.entries] } : newer;
  return { ...plan, decks: plan.decks.map((other) => (other === known ? merged : other)) };
}

export function mergeLearnPlans(ours: LearnPlan, theirs: LearnPlan): LearnPlan {
  const { newPerDay, savedAt } = keepLater(ours, theirs);
  return theirs.decks.reduce(withDeck, { ...ours, newPerDay, savedAt });
}
