import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { excerpt } from './clean-text';
import { LIMITS } from './limits';
import { messages as m } from './messages';
import { readWords } from './read-words';
import type { ReadError, Reading, ReadOptions } from './reading';
import { readError, tooLarge } from './refusal';
import { WordList as PortableWordList } from './word-list';

export * from './index';

/** Reads a word file, or a pipe such as /dev/stdin. */
export async function readWordFile(
  path: string | URL,
  options?: ReadOptions,
): Promise<Reading | ReadError> {
  const bytes = await bytesOf(path);
  return 'ok' in bytes ? bytes : readWords(bytes, options);
}

async function bytesOf(path: string | URL): Promise<Uint8Array | ReadError> {
  const name = { path: excerpt(String(path), 1000) };
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return readError('folder', m.folder(name));
    if (stats.size > LIMITS.fileBytes) return tooLarge();
    // A program that starts this one may give it a socket as input, which no path can open.
    const isSocketInput = path === '/dev/stdin' && stats.isSocket();
    const source = isSocketInput ? { fd: 0, autoClose: false } : {};
    // A pipe or device has no size, so the reading stops one byte past the limit.
    return await buffer(createReadStream(path, { ...source, end: LIMITS.fileBytes }));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      return readError('missing', m.missing(name));
    }
    if (code === 'EACCES') return readError('unreadable', m.denied(name));
    return readError('unreadable', m.unreadable({ ...name, cause: excerpt(message) }));
  }
}

/** A `WordList` whose `addWordsFromFile` also takes a path. */
export class WordList extends PortableWordList {
  protected override readonly readPath = readWordFile;
}
