import type { Message, Say } from 'guess-the-word/engine';

/** Whether a line is “yes” or “no”, in full or as its first letter. English is always understood. */
export function means(reply: Message, line: string, say: Say): boolean {
  const words = [reply.english, say(reply).toLowerCase()];
  return words.some((word) => [word, word[0]].includes(line.toLowerCase()));
}
