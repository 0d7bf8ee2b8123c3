import { readWords } from 'guess-the-word/words';
import type { Outcome, ReaderReply, ReaderRequest } from './background-reader';

/** The page stands still while it takes a message in, and a file may hold millions of words. */
const BATCH = 20_000;

const reply = (message: ReaderReply) => postMessage(message);

function replyInBatches(outcome: Outcome): void {
  if (!outcome.ok) return reply(outcome);
  const { entries } = outcome;
  for (let at = 0; at < entries.length; at += BATCH) reply(entries.slice(at, at + BATCH));
  reply({ ...outcome, entries: [] });
}

addEventListener('message', ({ data: { source, options } }: MessageEvent<ReaderRequest>) => {
  // Unlike a rejected promise, a reported error reaches the page.
  readWords(source, { ...options, namesMedia: true, onProgress: reply }).then(
    replyInBatches,
    reportError,
  );
});
