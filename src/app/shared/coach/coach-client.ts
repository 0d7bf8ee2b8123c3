import { Injectable } from '@angular/core';
import type { RoundView, Spelling } from 'guess-the-word/engine';
import {
  positionOfRound,
  type Advice,
  type CoachRefusal,
  type Hunch,
  type Position,
  type Rating,
  type ReviewedGuess,
} from 'guess-the-word/solver';
import { loadOpenings } from 'guess-the-word/variants';
import type { CoachList, CoachReply, CoachRequest, Task } from './answer-requests';

interface Watch {
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

const FAILURE = 'The coach’s worker failed.';

/**
 * The solver, in a worker. Requests take turns. One that is aborted rejects with its signal's
 * reason, and one that fails rejects with an `Error`.
 */
@Injectable({ providedIn: 'root' })
export class CoachClient {
  private worker?: Worker;
  /** The list that the worker has indexed. */
  private indexed?: CoachList;
  private queue: Promise<unknown> = Promise.resolve();

  suggest(
    words: readonly string[],
    round: RoundView,
    barred?: Position['barred'],
  ): Promise<Advice | Hunch | CoachRefusal> {
    const position = { ...positionOfRound(round), ...(barred && { barred }) };
    return this.enqueue({ words, spelling: round.spelling }, { kind: 'suggest', position });
  }

  /** For a word that may not be among `words`. */
  guess(
    words: readonly string[],
    spelling: Spelling,
    position: Position,
  ): Promise<Hunch | CoachRefusal> {
    return this.enqueue({ words, spelling }, { kind: 'guess', position });
  }

  review(words: readonly string[], round: RoundView): Promise<ReviewedGuess[] | CoachRefusal> {
    const task = { kind: 'review', round: asSeen(round) } as const;
    return this.enqueue({ words, spelling: round.spelling }, task);
  }

  /** Lets the coach play every word. `ratings` holds each word's difficulty. */
  rate(
    words: readonly string[],
    spelling: Spelling,
    lives: number,
    onProgress?: Watch['onProgress'],
    signal?: AbortSignal,
  ): Promise<Rating> {
    return this.enqueue({ words, spelling }, { kind: 'rate', lives }, { onProgress, signal });
  }

  private enqueue<Result>(list: CoachList, task: Task, watch: Watch = {}): Promise<Result> {
    const result = this.queue.then(() => this.run(list, task, watch));
    this.queue = result.catch(() => undefined);
    return result as Promise<Result>;
  }

  private async run(list: CoachList, task: Task, watch: Watch): Promise<unknown> {
    const [{ startWorker }, openings] = await Promise.all([
      import('./start-worker'),
      loadOpenings(),
    ]).catch((cause) => Promise.reject(new Error(FAILURE, { cause })));
    watch.signal?.throwIfAborted();

    const isIndexed = this.indexed && isSameList(this.indexed, list);
    this.worker ??= startWorker();
    this.indexed = list;
    try {
      return await ask(
        this.worker,
        isIndexed ? { task } : { task, list: { ...list, openings } },
        watch,
      );
    } catch (error) {
      // A busy worker reads no messages, so ending it is the only way to stop its search.
      this.worker.terminate();
      this.worker = this.indexed = undefined;
      throw error;
    }
  }
}

function ask(worker: Worker, request: CoachRequest, { onProgress, signal }: Watch) {
  let abort: () => void;
  return new Promise((resolve, reject) => {
    abort = () => reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    worker.onerror = () => reject(new Error(FAILURE));
    worker.onmessage = ({ data }: MessageEvent<CoachReply>) =>
      'result' in data ? resolve(data.result) : onProgress?.(data.done, data.total);
    worker.postMessage(request);
  }).finally(() => signal?.removeEventListener('abort', abort));
}

function isSameList(one: CoachList, other: CoachList): boolean {
  return (
    one.spelling.language === other.spelling.language &&
    one.spelling.strictAccents === other.spelling.strictAccents &&
    one.words.length === other.words.length &&
    one.words.every((word, at) => word === other.words[at])
  );
}

/**
 * A round as it stood at its last guess, without the answer. The fields are named one by one,
 * because a `View` is a `RoundView` too, and its ending may name the answer.
 */
export function asSeen(round: RoundView): RoundView {
  const { id, day, state, options, spelling, direction, keys, turns } = round;
  const { lives, livesLeft, mistakes, hint, facts } = round;
  const { picture, chance, players, player, points, timedOut } = round;
  const slots = round.slots.map((slot) =>
    slot.status === 'revealed' ? { text: '_', status: 'hidden' as const } : slot,
  );
  return {
    ...{ id, day, state, options, spelling, direction, keys, turns },
    ...{ lives, livesLeft, mistakes, hint, facts, slots },
    ...{ picture, chance, players, player, points, timedOut },
    mask: slots.map(({ text }) => text).join(''),
    answer: null,
    written: null,
    hintLanguage: null,
    isReversed: false,
    example: null,
    photo: null,
    capitalsCount: false,
  };
}
