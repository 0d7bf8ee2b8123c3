import type { Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, hint, language } from '../fields';
import { defineStoredFormat, keepLater } from '../format';
import { identityOf, type StoredList } from '../list';

/** Words to learn. One of My lists is only named, so that its edits count. The rest are copies. */
export interface LearnDeck {
  kind: 'list' | 'pack' | 'assignment' | 'missed';
  /** The id of the list, pack or assignment. */
  source: string;
  name: string;
  language: string;
  entries: readonly Entry[];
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

export const NEW_PLAN: LearnPlan = { newPerDay: 5, savedAt: 0, chosenAt: 0, decks: [] };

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
        language,
        entries: v.array(v.object({ word: v.string(), hint, picture: v.optional(v.string()) })),
        isStopped: v.boolean(),
        savedAt: v.number(),
      }),
    ),
  }),
  merge: mergeLearnPlans,
  loses: () => false,
});

export function listDeck({ id, name, language, entries }: StoredList): LearnDeck {
  return { kind: 'list', source: id, name, language, entries };
}

export function deckIdOf({ kind, source, language }: LearnDeck): string {
  return kind === 'list' ? `list/${source}` : `${kind}/${source}/${language}`;
}

/** The plan with this deck in the place of its earlier self. Missed words only ever add up. */
export function withDeck(plan: LearnPlan, deck: PlannedDeck): LearnPlan {
  const known = plan.decks.find((other) => deckIdOf(other) === deckIdOf(deck));
  if (!known) return { ...plan, decks: [...plan.decks, deck] };
  const [older, newer] = deck.savedAt > known.savedAt ? [known, deck] : [deck, known];
  const present = new Set(newer.entries.map(identityOf));
  const kept = older.entries.filter((entry) => !present.has(identityOf(entry)));
  const merged =
    deck.kind === 'missed' ? { ...newer, entries: [...kept, ...newer.entries] } : newer;
  return { ...plan, decks: plan.decks.map((other) => (other === known ? merged : other)) };
}

export function mergeLearnPlans(ours: LearnPlan, theirs: LearnPlan): LearnPlan {
  const { newPerDay, savedAt } = keepLater(ours, theirs);
  return theirs.decks.reduce(withDeck, { ...ours, newPerDay, savedAt });
}
