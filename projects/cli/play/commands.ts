import type { Message, Say } from 'guess-the-word/engine';

/** The `:commands` that every variant has. Its actions add to them. */
export const COMMANDS = ['suggest', 'review', 'reveal', 'new', 'quit'];

export const commandOf = (line: string) => /^:(.+)/s.exec(line.trim())?.[1]!.trim().toLowerCase();

/** Whether a line is “yes” or “no”, in full or as its first letter. English is always understood. */
export function means(reply: Message, line: string, say: Say): boolean {
  const words = [reply.english, say(reply).toLowerCase()];
  return words.some((word) => [word, word[0]].includes(line.toLowerCase()));
}
