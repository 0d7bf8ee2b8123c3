import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { excerpt } from './clean-text';
import { LIMITS } from './limits';
import { messages as m } from './messages';
import { isZip } from './open-file';
import { readWords } from './read-words';
import type { ReadError, Reading, ReadOptions } from './reading';
import { readError } from './refusal';
import { readRegister } from './register/read-register';
import type { Register, RegisterOptions } from './register/types';
import { WordList as PortableWordList } from './word-list';

export * from './index';

/** Reads a word file, or a pipe such as /dev/stdin. */
export async function readWordFile(
  path: string | URL,
  options?: ReadOptions,
): Promise<Reading | ReadError> {
  const source = await sourceOf(path);
  return 'ok' in source ? source : readWords(source, options);
}

/** Reads a class register from a file or a pipe. */
export async function readRegisterFile(
  path: string | URL,
  options?: RegisterOptions,
): Promise<Register | ReadError> {
  const source = await sourceOf(path);
  return 'ok' in source ? source : readRegister(source, options);
}

async function sourceOf(path: string | URL): Promise<Uint8Array | Blob | ReadError> {
  const name = { path: excerpt(String(path), 1000) };
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return readError('folder', m.folder(name));
    // Only an Anki package may be this large, and little of it is needed.
    if (stats.size > LIMITS.fileBytes) return await openAsBlob(path);
    // A program that starts this one may give it a socket as input, which no path can open.
    const isSocketInput = path === '/dev/stdin' && stats.isSocket();
    return await bytesOf(createReadStream(path, isSocketInput ? { fd: 0, autoClose: false } : {}));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      return readError('missing', m.missing(name));
    }
    if (code === 'EACCES') return readError('unreadable', m.denied(name));
    return readError('unreadable', m.unreadable({ ...name, cause: excerpt(message) }));
  }
}

/** A pipe or device has no size, so the reading stops just past the limit. */
async function bytesOf(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > (isZip(chunks[0]!) ? LIMITS.packageBytes : LIMITS.fileBytes)) break;
  }
  return Buffer.concat(chunks);
}

/** A `WordList` whose `addWordsFromFile` also takes a path. */
export class WordList extends PortableWordList {
  protected override readonly readPath = readWordFile;
}
