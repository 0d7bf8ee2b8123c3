import * as v from 'valibot';
import { language } from './fields';
import { canonical, defineStoredFormat } from './format';

export const THEMES = ['system', 'light', 'dark'] as const;
export const PICTURES = ['gallows', 'snowman', 'balloons'] as const;
export const KEY_ORDERS = ['abc', 'qwerty', 'azerty', 'qwertz'] as const;
const TIME_LIMITS = ['normal', 'longer', 'off'] as const;

export type PictureName = (typeof PICTURES)[number];
export type KeyOrder = (typeof KEY_ORDERS)[number];

/** What a player can set. */
export interface Choices {
  theme: (typeof THEMES)[number];
  picture: PictureName;
  keyOrder: KeyOrder;
  /** Whether typing a letter guesses it. Speech input needs this off (WCAG 2.1.4). */
  typeToGuess: boolean;
  /** The interface's language. `null` follows the browser. */
  language: string | null;
  /** The language of the built-in words, if one was chosen. */
  wordsLanguage: string | null;
  /** That of the word of the day, which has its own streak and so follows no other game. */
  dayLanguage: string | null;
  sound: boolean;
  vibration: boolean;
  timeLimits: (typeof TIME_LIMITS)[number];
  /** The setting for young children. */
  young: boolean;
  readerTypeface: boolean;
  wideSpacing: boolean;
  tint: boolean;
  /** Whether a word may be spoken by a voice that sends it over the network. */
  onlineVoices: boolean;
  /** The `voiceURI` that the player chose, by language. */
  voices: Readonly<Record<string, string>>;
}

export interface Preferences extends Choices {
  /** Milliseconds since 1970. */
  savedAt: number;
  /** When the player set each choice. One that was never set is missing. */
  chosenAt: Partial<Record<keyof Choices, number>>;
}

const DEFAULT_CHOICES: Choices = {
  theme: 'system',
  picture: 'gallows',
  keyOrder: 'abc',
  typeToGuess: true,
  language: null,
  wordsLanguage: null,
  dayLanguage: null,
  sound: false,
  vibration: false,
  timeLimits: 'normal',
  young: false,
  readerTypeface: false,
  wideSpacing: false,
  tint: false,
  onlineVoices: false,
  voices: {},
};
const CHOICES = Object.keys(DEFAULT_CHOICES) as (keyof Choices)[];

export const DEFAULT_PREFERENCES: Preferences = { ...DEFAULT_CHOICES, savedAt: 0, chosenAt: {} };

/** Sets some choices. They count as later than all before, even if the clock has been put back. */
export function withChoices(before: Preferences, choices: Partial<Choices>, now: number) {
  const savedAt = Math.max(now, before.savedAt + 1);
  const chosenAt = { ...before.chosenAt };
  for (const name of CHOICES) if (name in choices) chosenAt[name] = savedAt;
  return { ...before, ...choices, savedAt, chosenAt } satisfies Preferences;
}

/** Takes each choice from the side that set it last. Where `theirs` adds nothing, gives `ours`. */
export function mergePreferences(ours: Preferences, theirs: Preferences): Preferences {
  const later = CHOICES.filter(
    (name) => (theirs.chosenAt[name] ?? -1) > (ours.chosenAt[name] ?? -1),
  );
  return later.reduce(
    (merged, name) => ({
      ...merged,
      [name]: theirs[name],
      savedAt: Math.max(ours.savedAt, theirs.savedAt),
      chosenAt: { ...merged.chosenAt, [name]: theirs.chosenAt[name] },
    }),
    ours,
  );
}

const version1 = v.object({
  savedAt: v.number(),
  theme: v.picklist(THEMES),
  picture: v.picklist(PICTURES),
  keyOrder: v.picklist(KEY_ORDERS),
  typeToGuess: v.boolean(),
});

/** Version 1 has one time for all, so only what differs from its default counts as set. */
function fromVersion1(data: unknown): Preferences {
  const all = { ...DEFAULT_PREFERENCES, ...v.parse(version1, data) };
  const chosen = CHOICES.filter((name) => all[name] !== DEFAULT_CHOICES[name]);
  return { ...all, chosenAt: Object.fromEntries(chosen.map((name) => [name, all.savedAt])) };
}

export const preferencesFormat = defineStoredFormat<Preferences>({
  name: 'preferences',
  schema: v.object({
    ...version1.entries,
    language: v.nullable(language),
    wordsLanguage: v.nullable(language),
    dayLanguage: v.optional(v.nullable(language), null),
    sound: v.boolean(),
    vibration: v.boolean(),
    timeLimits: v.picklist(TIME_LIMITS),
    young: v.boolean(),
    readerTypeface: v.optional(v.boolean(), false),
    wideSpacing: v.optional(v.boolean(), false),
    tint: v.optional(v.boolean(), false),
    onlineVoices: v.boolean(),
    voices: v.optional(v.record(v.string(), v.string()), {}),
    chosenAt: v.record(v.picklist(CHOICES), v.number()),
  }),
  // Version 3 adds the optional ones.
  migrations: [fromVersion1, (second) => second],
  merge: mergePreferences,
  loses: losesChoice,
});

/** A default that was never chosen is no loss. */
function losesChoice(side: Preferences, merged: Preferences): boolean {
  const chosen = CHOICES.filter((name) => name in side.chosenAt);
  return chosen.some((name) => canonical(side[name]) !== canonical(merged[name]));
}
