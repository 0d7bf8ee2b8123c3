// Reads a zip by the directory at its end. fflate's own readers need either the whole file in memory
// and honest sizes, or must search for the end of each part, which fails if a part is itself a zip.
import { Inflate } from 'fflate';

/** A file, of which only the ranges that are asked for come into memory. */
export interface ByteSource {
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export interface ZipEntry {
  /** In lower case. */
  name: string;
  isDeflated: boolean;
  offset: number;
  packedSize: number;
}

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const LOCAL_RECORD = 0x04034b50;
/** The end record, the longest comment, and the locator before them. */
const TAIL_BYTES = 22 + 0xffff + 20;
const MOST_DIRECTORY_BYTES = 32 * 2 ** 20;
const READ_STEP = 2 ** 20;
/** Deflate packs at most about 1000 to 1, so one step cannot overshoot a limit by much. */
const INFLATE_STEP = 8192;

async function viewOf(file: ByteSource, start: number, length: number): Promise<DataView> {
  const bytes = await file.read(start, start + length);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

const uint64 = (view: DataView, at: number) => Number(view.getBigUint64(at, true));

async function directoryOf(file: ByteSource): Promise<DataView> {
  const tail = await viewOf(file, Math.max(file.size - TAIL_BYTES, 0), TAIL_BYTES);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== END_RECORD) end--;
  let [size, start] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (end >= 20 && tail.getUint32(end - 20, true) === ZIP64_LOCATOR) {
    const record = await viewOf(file, uint64(tail, end - 12), 56);
    [size, start] = [uint64(record, 40), uint64(record, 48)];
  }
  if (size > MOST_DIRECTORY_BYTES) throw new Error('The directory is too long.');
  return viewOf(file, start, size);
}

/** Throws if the zip is damaged. */
export async function listZip(file: ByteSource): Promise<ZipEntry[]> {
  const view = await directoryOf(file);
  const decoder = new TextDecoder();
  const entries: ZipEntry[] = [];
  for (let at = 0; at < view.byteLength;) {
    if (view.getUint32(at, true) !== DIRECTORY_RECORD) throw new Error('Not a directory.');
    const nameLength = view.getUint16(at + 28, true);
    let extra = at + 46 + nameLength;
    const extraEnd = extra + view.getUint16(at + 30, true);
    // A number that is all ones stands in the extra field of Zip64, whose id is 1.
    while (extra + 4 <= extraEnd && view.getUint16(extra, true) !== 1) {
      extra += 4 + view.getUint16(extra + 2, true);
    }
    const [, packedSize, offset] = [24, 20, 42].map((field) => {
      const value = view.getUint32(at + field, true);
      return value < 0xffffffff ? value : uint64(view, (extra += 8) - 4);
    }) as [number, number, number];
    const name = decoder.decode(new Uint8Array(view.buffer, view.byteOffset + at + 46, nameLength));
    const isDeflated = view.getUint16(at + 10, true) !== 0;
    entries.push({ name: name.toLowerCase(), isDeflated, offset, packedSize });
    at = extraEnd + view.getUint16(at + 32, true);
  }
  const packed = entries.reduce((sum, { packedSize }) => sum + packedSize, 0);
  if (packed > file.size) throw new Error('The parts overlap.');
  return entries;
}

/** Null if more than `limit` bytes come out, whatever the zip's headers say. Throws if damaged. */
export async function unpack(
  file: ByteSource,
  { offset, packedSize, isDeflated }: ZipEntry,
  limit: number,
): Promise<Uint8Array | null> {
  const header = await viewOf(file, offset, 30);
  if (header.getUint32(0, true) !== LOCAL_RECORD) throw new Error('A part is missing.');
  const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const end = start + packedSize;
  if (!isDeflated) return packedSize > limit ? null : file.read(start, end);

  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let from = start; from < end; from += READ_STEP) {
    const packed = await file.read(from, Math.min(from + READ_STEP, end));
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      inflate.push(packed.subarray(at, at + INFLATE_STEP), from + at + INFLATE_STEP >= end);
      if (size > limit) return null;
    }
  }
  return joined(chunks, size);
}

/** Empties `chunks` as it goes, so that the bytes are not held twice. */
export function joined(chunks: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  while (chunks.length > 0) whole.set(chunks.at(-1)!, (size -= chunks.pop()!.length));
  return whole;
}
