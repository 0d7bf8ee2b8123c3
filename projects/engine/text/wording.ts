import { icuFormatter } from './icu';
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
  const fill = icuFormatter(language);

  function say(text: Text): string {
    if (typeof text === 'string') return text;
    try {
      return format(text, catalogue[text.id] ?? text.english);
    } catch {
      // A plug-in's translation may be ill-formed, and must not take the page down.
      return format(text, text.english);
    }
  }

  function format({ values }: Message, pattern: string): string {
    function valueOf(name: string) {
      if (values[name] === undefined) throw new Error('A message lacks one of its values.');
      return values[name];
    }
    return fill(pattern, { chosenBy: valueOf, shown: (name) => String(worded(valueOf(name))) });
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
