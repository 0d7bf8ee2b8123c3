import type { Text } from './message';
import { inEnglish, type Say } from './wording';

/**
 * Hooks return English strings, as programs expect of them. Those that a hook made with this `say`
 * can be traced back to their messages, for other languages.
 */
export function recordingSay(): { say: Say; textOf(english: string): Text } {
  const said = new Map<string, Text>();
  return {
    say(text) {
      const english = inEnglish(text);
      said.set(english, text);
      return english;
    },
    textOf: (english) => said.get(english) ?? english,
  };
}
