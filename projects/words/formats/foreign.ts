import { refuse } from '../refusal';
import { messages as m } from './messages';

const startOf = (bytes: Uint8Array, length: number) =>
  String.fromCharCode(...bytes.subarray(0, length));

export function isZip(bytes: Uint8Array): boolean {
  return startOf(bytes, 4) === 'PK\x03\x04';
}

/** Names a file that cannot be read as what it is, since no encoding would help. */
export function refuseForeign(bytes: Uint8Array): void {
  if (startOf(bytes, 20).trimStart().startsWith('%PDF-')) refuse('unsupported', m.pdf);
  if (startOf(bytes, 4) !== '\xd0\xcf\x11\xe0') return;
  // Office's old container, which also wraps a locked .xlsx or .docx, names its parts in UTF-16.
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) refuse('unsupported', m.locked);
  refuse('unsupported', names.includes('WordDocument') ? m.oldWord : m.oldExcel);
}
