// The sounds and pictures of an Anki package. In the zip they are numbered, and `media` names them.
import { openFile, type Source } from '../open-file';
import { listZip, unpack } from '../zip';

const LARGEST_FILE = 16 * 2 ** 20;

/** Gives each wanted file that the package holds, one at a time. A damaged one is passed over. */
export async function* readPackageMedia(source: Source, wanted: ReadonlySet<string>) {
  const opened = await openFile(source, {});
  if (opened.format !== 'apkg') return;
  const { fromZstd } = await import('./collection');
  const { file } = opened;
  const entries = new Map((await listZip(file)).map((entry) => [entry.name, entry]));
  const isNew = opened.collection.name.endsWith('21b');
  async function read(name: string): Promise<Uint8Array | null> {
    const bytes = entries.has(name) ? await unpack(file, entries.get(name)!, LARGEST_FILE) : null;
    return bytes && isNew ? fromZstd(bytes) : (bytes ?? null);
  }
  const index = await read('media');
  if (!index) return;
  const names: Record<string, string> = isNew
    ? namesIn(index)
    : JSON.parse(new TextDecoder().decode(index));
  for (const [number, name] of Object.entries(names)) {
    const bytes = wanted.has(name) ? await read(number).catch(() => null) : null;
    if (bytes) yield { name, bytes };
  }
}

/** A Protocol Buffers list of messages, each of which begins with its file's name. */
function namesIn(index: Uint8Array): Record<string, string> {
  const names: string[] = [];
  let at = 0;
  function lengthOfField(): number {
    let [length, shift] = [0, 0];
    do length += (index[++at]! & 127) * 2 ** (7 * shift++);
    while (index[at]! & 128);
    at++;
    return length;
  }
  while (at < index.length) {
    const end = lengthOfField() + at;
    const length = lengthOfField();
    names.push(new TextDecoder().decode(index.subarray(at, at + length)));
    at = Math.max(end, at);
  }
  return Object.fromEntries(names.entries());
}
