import {
  createWordSource,
  dealWord,
  playRound,
  viewOfRound,
  type WordSource,
} from 'guess-the-word/classroom';
import {
  seededRandom,
  type Move,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { assignmentIn, type ClassLink } from 'guess-the-word/records';
import { BehaviorSubject, filter, of } from 'rxjs';
import type { Receipt, Session } from '../../../core/session/session';

/** SCORM 1.2's run-time interface. Each answer is a text. */
export interface Platform {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

/** A letter is its text alone. */
type KeptMove = string | Move;

export interface Progress {
  /** One for each finished word, in the list's order: `+` or `-`. */
  marks: string;
  /** Of the open word, so that opening the page again gives no life back. */
  moves: KeptMove[];
  seed: number;
}

const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_KEPT_ANSWER = 80;

export function writeProgress({ marks, moves, seed }: Progress): string {
  const text = JSON.stringify([seed, marks, ...moves]).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return text.length <= LONGEST_SUSPEND_DATA
    ? text
    : writeProgress({ marks, seed, moves: moves.slice(0, -1) });
}

export function readProgress(text: string): Progress {
  try {
    const [seed, marks, ...moves] = JSON.parse(text);
    if (/^[+-]*$/.test(marks) && Number.isInteger(seed)) return { seed, marks, moves };
  } catch {
    // A platform that has nothing gives an empty text.
  }
  return { seed: Math.floor(Math.random() * 1e6), marks: '', moves: [] };
}

/** Each word once. All that it keeps is in `progress$`. */
export class ScormSession implements Session {
  readonly notice$ = of(null);
  readonly progress$: BehaviorSubject<Progress>;
  readonly words: readonly string[];
  private readonly current = new BehaviorSubject<View | null>(null);
  readonly view$ = this.current.pipe(filter((view) => view !== null));
  /** Which word is on the board, from 1. Past the last, the run is over. */
  readonly place$ = new BehaviorSubject(0);
  private readonly source: WordSource;
  private round?: Round;
  private random = seededRandom(0);

  constructor(
    readonly variant: Variant,
    link: ClassLink,
    progress: Progress,
  ) {
    const { settings, entries } = assignmentIn(link);
    this.source = createWordSource({ variant, settings, entries }, this.random);
    this.words = [...this.source.playable];
    this.progress$ = new BehaviorSubject({ ...progress, moves: [] as KeptMove[] });
    this.deal();
    for (const move of this.round ? progress.moves : [])
      void this.play(typeof move === 'string' ? { kind: 'letter', letter: move } : move);
  }

  wordToSpeak = () => this.round?.word;
  soundToPlay = () => this.round?.sound;

  async play(move: Move): Promise<Receipt> {
    const wasOpen = this.current.value?.state === 'playing';
    const { view, round } = playRound(this.source, this.round!, move, this.moment());
    this.round = round;
    this.current.next(view);
    if (view.refusal || !wasOpen) return 'unchanged';
    const { marks, moves, seed } = this.progress$.value;
    const kept =
      move.kind === 'letter'
        ? move.letter
        : move.kind === 'answer'
          ? { ...move, text: move.text.slice(0, LONGEST_KEPT_ANSWER) }
          : move;
    const isOpen = view.state === 'playing';
    this.progress$.next({
      seed,
      marks: isOpen ? marks : marks + (view.state === 'won' ? '+' : '-'),
      moves: isOpen ? [...moves, kept] : [],
    });
    return 'kept';
  }

  async next(): Promise<Receipt> {
    if (this.current.value?.state === 'playing') return this.play({ kind: 'reveal' });
    this.deal();
    return 'kept';
  }

  restart = async (): Promise<Receipt> => 'unchanged';

  private deal(): void {
    const { marks, seed } = this.progress$.value;
    const word = this.words[marks.length];
    this.place$.next(marks.length + 1);
    if (word === undefined) return;
    this.random = seededRandom(seed + marks.length);
    this.round = dealWord(this.source, word, this.moment()).round;
    this.current.next(viewOfRound(this.source, this.round, this.moment()));
  }

  private moment() {
    return { random: this.random, now: Date.now() };
  }
}
