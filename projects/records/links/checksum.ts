import { strToU8 } from 'fflate';

/** FNV-1a, 32 bits. It catches accidents, and is no defence against someone who means to cheat. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** A short name for a text of any length. */
export function fingerprintOf(text: string): string {
  return checksum(strToU8(text)).toString(36);
}
