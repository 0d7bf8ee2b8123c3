import { signal } from '@angular/core';
import type { Entry } from 'guess-the-word/engine';
import { readError, type ReadError, type Reading, type Suggestion } from 'guess-the-word/words';
import { messages } from './messages';

export type Source = File | string;
export type ReadChoices = Suggestion['options'];
export type Outcome = Reading | ReadError;

export interface ReaderRequest {
  source: Source;
  options: ReadChoices;
}

/** Progress from 0 to 1, then the entries a batch at a time, and at last the rest of the outcome. */
export type ReaderReply = number | Entry[] | Outcome;

const FAILURE = readError('unreadable', messages.failed);

/** Laying out more text than this in a box would hold the page up, and reading it takes a while. */
const LONG_TEXT = 100_000;

export const isLong = (source: Source) =>
  (typeof source === 'string' ? source.length : source.size) > LONG_TEXT;

/** Reads word files in a worker, so that the page keeps answering. Only the newest request counts. */
export class BackgroundReader {
  /** The last one stays while the next is on its way. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** Null while nothing is being read. */
  readonly progress = signal<number | null>(null);
  private worker?: Worker;
  private isReadingLong = false;
  private entries: Entry[] = [];
  private next?: ReaderRequest;
  private readonly waiting: ((outcome: Outcome | undefined) => void)[] = [];

  constructor(private readonly startWorker: () => Worker) {}

  read(request: ReaderRequest): void {
    // A worker that is reading hears no message, so ending it is the only way to cancel.
    if (this.progress() !== null && this.isReadingLong) this.endWorker();
    // While someone types, a new worker for each key would never get as far as reading.
    if (this.progress() !== null && this.worker) this.next = request;
    else this.start(request);
  }

  /** The outcome of the newest request, as soon as there is one. */
  async finished(): Promise<Outcome | undefined> {
    if (this.progress() === null) return this.outcome();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  clear(): void {
    this.endWorker();
    this.finish(undefined);
  }

  private start(request: ReaderRequest): void {
    this.next = undefined;
    this.entries = [];
    this.isReadingLong = isLong(request.source);
    this.progress.set(0);
    (this.worker ??= this.listenTo(this.startWorker())).postMessage(request);
  }

  private listenTo(worker: Worker): Worker {
    worker.onmessage = ({ data }: MessageEvent<ReaderReply>) => {
      if (typeof data === 'number') this.progress.set(data);
      else if (Array.isArray(data)) this.entries.push(...data);
      else if (this.next) this.start(this.next);
      else this.finish(data.ok ? { ...data, entries: this.entries } : data);
    };
    worker.onerror = () => {
      this.endWorker();
      this.finish(FAILURE);
    };
    return worker;
  }

  private finish(outcome: Outcome | undefined): void {
    this.outcome.set(outcome);
    this.progress.set(null);
    for (const resolve of this.waiting.splice(0)) resolve(outcome);
  }

  private endWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }
}
