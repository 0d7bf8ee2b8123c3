import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../limits';
import { messages } from '../messages';
import { Refusal, tooLarge } from '../refusal';

/** Deflate packs at most about 1000 to 1, so one step cannot overshoot the limit by much. */
const STEP = 8192;
const MOST_PARTS = 10_000;

/** The files in a zip. */
export class Parts {
  private readonly chunks = new Map<string, Uint8Array[]>();

  /** Counts the bytes that really come out: the sizes in the zip's headers may lie. */
  unpack(zip: Uint8Array): void {
    let bytes = 0;
    let count = 0;
    let failure: Error | undefined;

    const unzip = new Unzip((file) => {
      if (++count > MOST_PARTS) failure ??= new Error('too many parts');
      const chunks: Uint8Array[] = [];
      this.chunks.set(file.name.toLowerCase(), chunks);
      file.ondata = (error, chunk) => {
        if (error) failure ??= error;
        else if (chunk.length > 0) {
          bytes += chunk.length;
          chunks.push(chunk);
        }
      };
      file.start();
    });
    unzip.register(UnzipInflate);

    for (let from = 0; from < zip.length; from += STEP) {
      unzip.push(zip.subarray(from, from + STEP), from + STEP >= zip.length);
      if (bytes > LIMITS.fileBytes) throw new Refusal(tooLarge(messages.tooLargeUnpacked));
      if (failure) throw failure;
    }
  }

  find(pattern: RegExp): string | undefined {
    return [...this.chunks.keys()].find((name) => pattern.test(name));
  }

  /** A part's text, once only: a thousand sheets that name one part would multiply the work. */
  take(name = ''): string | undefined {
    const chunks = this.chunks.get(name.toLowerCase());
    this.chunks.delete(name.toLowerCase());
    const decoder = new TextDecoder();
    return chunks?.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
  }
}
