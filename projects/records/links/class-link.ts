import {
  PLAY_DIRECTIONS,
  type Entry,
  type Options,
  type PlayDirection,
} from 'guess-the-word/engine';
import { cleanEntries } from 'guess-the-word/words';
import * as v from 'valibot';
import { day, entryMedia, hint, lives } from '../fields';
import { defineFormat } from '../format';
import { PICTURES, type PictureName } from '../preferences';
import { fingerprintOf } from './checksum';
import { pack, unpack, type Packed, type Unpacked } from './codec';
import { id, language, name, options } from './sent-fields';

export const MAX_CLASS_LIVES = 15;

/** How a class is to play a list. */
export interface ClassSettings {
  variant: string;
  options?: Options;
  /** Null leaves them to the variant. */
  lives: number | null;
  strictAccents: boolean;
  hintOnRequest: boolean;
  picture: PictureName;
  language: string;
  capitalsCount?: boolean;
  direction?: PlayDirection;
  hintLanguage?: string;
  commaSeparates?: boolean;
}

/** All that a pupil gets of an assignment. It names no class and no pupil. */
export interface ClassLink extends ClassSettings {
  name: string;
  entries: readonly Entry[];
  /** The assignment's id and date. A link of version 1 has neither. */
  assignment?: string;
  day?: string;
}

const NOUN = 'class link';

export const classEntry = v.object({
  word: v.string(),
  hint,
  picture: v.optional(v.string()),
  example: v.optional(v.string()),
  ...entryMedia,
});

export const classEntries = v.pipe(
  v.array(classEntry),
  v.transform((rows) => cleanEntries(rows)),
  v.check(
    ({ entries, skipped }) => entries.length > 0 && skipped.every(({ code }) => code === 'repeat'),
  ),
  v.transform(({ entries }) => entries),
);

export const classSettings = v.object({
  variant: id,
  options: v.optional(options),
  lives: v.nullable(v.pipe(lives, v.maxValue(MAX_CLASS_LIVES))),
  strictAccents: v.boolean(),
  hintOnRequest: v.boolean(),
  picture: v.picklist(PICTURES),
  language,
  capitalsCount: v.optional(v.boolean()),
  direction: v.optional(v.picklist(PLAY_DIRECTIONS)),
  hintLanguage: v.optional(language),
  commaSeparates: v.optional(v.boolean()),
});

export const classLinkSchema = v.object({
  name,
  ...classSettings.entries,
  entries: classEntries,
  assignment: v.optional(id),
  day: v.optional(day),
});

export const classLinkFormat = defineFormat<ClassLink>(
  'class-link',
  classLinkSchema,
  // Versions 2 and 3 added optional fields only.
  [(first) => first, (second) => second],
);

/** Gives letters and digits, to stand as one segment of a route. */
export function writeClassLink(link: ClassLink): Packed {
  return pack(classLinkFormat, NOUN, link);
}

export function readClassLink(text: string): Unpacked<ClassLink> {
  return unpack(classLinkFormat, NOUN, text);
}

/** What a run is stored under. It never changes for a link that was once made. */
export function runKeyOf(link: ClassLink): string {
  const { name, variant, lives, strictAccents, hintOnRequest, picture, language } = link;
  const { assignment, entries, options = {} } = link;
  const rules = { variant, lives, strictAccents, hintOnRequest };
  // JSON leaves out what is undefined, so a setting at its default adds nothing to the key.
  const chosen = {
    options: Object.keys(options).length > 0 ? options : undefined,
    capitalsCount: link.capitalsCount || undefined,
    direction: link.direction === 'forward' ? undefined : link.direction,
    commaSeparates: link.commaSeparates || undefined,
  };
  const game = assignment
    ? { assignment, ...rules, language, entries, ...chosen }
    : // Runs of version 1 links are saved under these fields, in this order.
      { name, ...rules, picture, language, entries, ...chosen };
  return fingerprintOf(JSON.stringify(game));
}

/** Whether a run begun at one link goes on at the other: a corrected clue restarts nobody. */
export function isSameRun(one: ClassLink, other: ClassLink): boolean {
  const keyWithoutClues = (link: ClassLink) =>
    runKeyOf({
      ...link,
      entries: link.entries
        .map(({ word }) => word)
        .sort()
        .map((word) => ({ word, hint: null })),
    });
  return keyWithoutClues(one) === keyWithoutClues(other);
}
