import * as v from 'valibot';
import type { Text } from './message';
import { inEnglish } from './wording';

/** The last argument of a hook that returns sentences. A hook may as well return its message bare. */
export type HookSay = (text: Text) => Text;

/** Gives the message back. One that a plug-in joins into a string reads as its English. */
export const hookSay: HookSay = (text) =>
  typeof text === 'string'
    ? text
    : Object.defineProperty({ ...text }, 'toString', { value: () => inEnglish(text) });

/** A message that cannot be worded is the variant's fault, and must not reach a screen. */
export const textShape = v.lazy((text) =>
  typeof text === 'object' && text !== null
    ? v.pipe(
        v.looseObject({ id: v.string(), english: v.string() }),
        v.check(() => typeof inEnglish(text as Text) === 'string'),
      )
    : v.string(),
);
