import { encode } from 'uqr';

/** The bytes in the largest QR code: version 40, at the lowest level of error correction. */
const CAPACITY = 2953;
/** The standard's quiet zone, in modules. The library's default is narrower. */
const BORDER = 4;
const DENSE_FROM_VERSION = 28;

export interface QrDrawing {
  /** Modules along a side, with the border. */
  size: number;
  /** The dark modules, as an SVG path. */
  path: string;
  isDense: boolean;
}

/** Null if the address does not fit. An address is ASCII, so each character is one byte. */
export function drawQr(address: string): QrDrawing | null {
  if (address.length > CAPACITY) return null;
  const { size, data, version } = encode(address, { ecc: 'L', boostEcc: true, border: BORDER });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: modules.join(''), isDense: version >= DENSE_FROM_VERSION };
}
