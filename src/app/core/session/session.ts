// A game in play: who owns it, where it is saved, and how a screen follows it.
import type { Move, Text, Variant, View } from 'guess-the-word/engine';
import type { Observable } from 'rxjs';

/**
 * What became of a request: it was kept, it changed nothing, or the game had moved on elsewhere and
 * the view now shows that.
 */
export type Receipt = 'kept' | 'unchanged' | 'overtaken';

/** The one owner of a game, on this device or on a server. The board knows nothing else. */
export interface Session {
  readonly variant: Variant;
  /** Gives the current view at once. */
  readonly view$: Observable<View>;
  /** What the player should know that is no part of the round. */
  readonly notice$: Observable<Text | null>;

  /** The answer, for a voice to say as the clue. A server keeps it, and so has none. */
  wordToSpeak?(): string | undefined;
  /** Its recording, where that may be heard. */
  soundToPlay?(): string | undefined;
  play(move: Move): Promise<Receipt>;
  /** Goes on to the next round, or past the last one. */
  next(): Promise<Receipt>;
  /** Begins the match again. */
  restart(): Promise<Receipt>;
}
