import { IntlMessageFormat } from 'intl-messageformat';
import type { Message, MessageValues, Text } from './message';

/** ICU patterns by message id, in one language. */
export type Catalogue = Readonly<Record<string, string>>;

/** Words a message in one language. */
export type Say = (text: Text) => string;

/** `quote` may wrap the plain strings that go into a sentence, as a page does to isolate them. */
export function wording(
  language: string,
  catalogue: Catalogue = {},
  quote = (plain: string) => plain,
): Say {
  const formats = new Map<string, IntlMessageFormat>();

  function say(text: Text): string {
    if (typeof text === 'string') return text;
    const pattern = catalogue[text.id] ?? text.english;
    // Most texts are labels, and the first formatter is a good part of the command's start.
    if (!/[{']/.test(pattern)) return pattern;
    if (!formats.has(pattern)) {
      formats.set(pattern, new IntlMessageFormat(pattern, language, {}, { ignoreTag: true }));
    }
    return formats.get(pattern)!.format(valuesOf(text, pattern)) as string;
  }

  function valuesOf({ values }: Message, pattern: string) {
    const entries = Object.entries(values).map(([name, value]) => {
      const chooses = pattern.includes(`{${name}, select`);
      return [name, chooses ? value : worded(value)];
    });
    return Object.fromEntries(entries);
  }

  function worded(value: MessageValues[string]): string | number | boolean {
    if (typeof value === 'string') return quote(value);
    if (typeof value !== 'object') return value;
    if ('id' in value) return say(value);
    // British English, as in the catalogue, has no comma before “and”.
    const list = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
    return list.format(value.map((item) => String(worded(item))));
  }

  return say;
}

export const inEnglish: Say = wording('en');
