import { hasLetter, isDay, isLanguage } from 'guess-the-word/engine';
import * as v from 'valibot';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const lives = v.pipe(count, v.minValue(1));
export const score = v.pipe(v.number(), v.finite());
export const day = v.pipe(v.string(), v.check(isDay));
export const language = v.pipe(v.string(), v.check(isLanguage));
export const word = v.pipe(v.string(), v.check(hasLetter));
export const hint = v.nullable(v.string());
export const options = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const MEDIA_FIELDS = ['sound', 'exampleSound', 'photo'] as const;
export const mediaId = v.pipe(v.string(), v.regex(/^[\da-f]{32}\.(wav|mp3|jpg)$/));
export const entryMedia = {
  sound: v.optional(mediaId),
  exampleSound: v.optional(mediaId),
  photo: v.optional(mediaId),
};
