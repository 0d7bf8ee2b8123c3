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
    try {
      return format(text, catalogue[text.id] ?? text.english);
    } catch {
      // A plug-in's translation may be ill-formed, and must not take the page down.
      return format(text, text.english);
    }
  }

  function format(text: Message, pattern: string): string {
    // Most texts need no formatter, and making the first one is a good part of the command's start.
    if (!/'|\{(?!\w+\})/.test(pattern)) {
      return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(worded(text.values[name])));
    }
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

  function worded(value: MessageValues[string] | undefined): string | number | boolean {
    if (value === undefined) throw new Error('A message lacks one of its values.');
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
