// Fields that a stranger may have written. Unlike stored ones, they are cleaned and bounded.
import { isLanguage } from 'guess-the-word/engine';
import { cleanText } from 'guess-the-word/words';
import * as v from 'valibot';

export const MAX_NAME_LENGTH = 60;

/** A longer text is cut, since no game depends on it. */
export const cutTo = (length: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => cleanText([...cleanText(text)].slice(0, length).join(''))),
  );

/** Of a person or a list. */
export const name = cutTo(MAX_NAME_LENGTH);

/** A variant's options. The variant itself says which values it takes. */
export const options = v.pipe(
  v.record(
    v.pipe(v.string(), v.maxLength(64)),
    v.union([cutTo(200), v.pipe(v.number(), v.finite()), v.boolean()]),
  ),
  v.maxEntries(64),
);

export const id = v.pipe(
  v.string(),
  v.check((text) => /^[a-z\d-]{1,64}$/.test(text)),
);

/** Milliseconds since 1970, within what a `Date` holds. */
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

export const language = v.pipe(
  v.string(),
  v.check((code) => code.length <= 64 && isLanguage(code)),
);
