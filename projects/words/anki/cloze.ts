// Anki's cloze notes: `Der {{c1::Löffel::what to eat with}} liegt da.`
import { hasLetter } from 'guess-the-word/engine';

const GAP = /\{\{c\d+(?:,\d+){0,20}::([^{}]*)\}\}/g;
const DEEPEST = 3;

const answerOf = (gap: string) => gap.split('::', 1)[0]!;

export function hasGap(text: string): boolean {
  return text.includes('{{c') && text.search(GAP) >= 0;
}

/** The text as it reads with every gap filled. One gap may hold another. */
export function withGapsFilled(text: string): string {
  for (let depth = 0; depth < DEEPEST && hasGap(text); depth++) {
    text = text.replace(GAP, (_, gap: string) => answerOf(gap));
  }
  return text;
}

export function gapsOf(text: string): { words: string[]; sentence: string } {
  const words: string[] = [];
  const sentence = text.replace(GAP, (whole, gap: string, at: number) => {
    words.push(answerOf(gap));
    // A round hides its word in the hint, but cannot find it inside a longer one.
    const isInsideWord = hasLetter(text.charAt(at - 1) + text.charAt(at + whole.length));
    return isInsideWord ? '…' : answerOf(gap);
  });
  return { words, sentence: withGapsFilled(sentence) };
}
