import type { Text, View } from 'guess-the-word/engine';
import type { Line } from '../terminal/line';

/** What a line did. */
export interface Reply {
  kind: 'played' | 'refused' | 'coached';
  view: View;
  sentences: readonly Text[];
  /** Set where the round is not as it was last drawn, although this line did not change it. */
  isNewToPlayer?: boolean;
  /** A word with no other clue, to be shown and then covered. */
  wordToShow?: string;
  /** What the coach said, as lines for people and as keys for scripts. */
  details?: Line[];
  coaching?: object;
}

export function replyOf(view: View): Reply {
  return { kind: view.refusal ? 'refused' : 'played', view, sentences: [view.texts.message] };
}

export function refused(view: View, ...sentences: Text[]): Reply {
  return { kind: 'refused', view, sentences };
}
