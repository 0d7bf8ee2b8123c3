import { problem } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { classFileFormat, type ClassFile } from 'guess-the-word/records';
import { exportName } from '../../../../core/lists/list-labels';
import { messages } from './messages';

/** Several years of a large class. */
const MOST_BYTES = 200_000_000;

export const classFileText = (file: ClassFile) => JSON.stringify(classFileFormat.write(file));

export const classFileName = (name: string, day: string) =>
  exportName(`${name} ${day}`).replace(/csv$/, 'class.json');

export async function readClassFile(
  blob: Pick<Blob, 'size' | 'text'>,
): Promise<{ ok: true; file: ClassFile } | { ok: false; text: Text }> {
  if (blob.size > MOST_BYTES) return { ok: false, text: messages.fileTooLarge };
  try {
    const read = classFileFormat.read(JSON.parse(await blob.text()));
    if (read.ok) return { ok: true, file: read.value };
    if (read.code === 'newer') return { ok: false, text: messages.newerFile };
  } catch {
    // What is no JSON gets the same answer as JSON of another kind.
  }
  return problem('bad-class-file');
}
