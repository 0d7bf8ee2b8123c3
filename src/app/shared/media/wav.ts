// Makes a recording fit to keep: without its silence, at an even level, as a WAV file.
import { LARGEST_MEDIA_BYTES } from 'guess-the-word/records';

/** High enough to tell s from f. */
export const SAMPLE_RATE = 22_050;
const HEADER_BYTES = 44;
export const LONGEST_SECONDS = Math.floor((LARGEST_MEDIA_BYTES - HEADER_BYTES) / 2 / SAMPLE_RATE);

const FRAME = SAMPLE_RATE / 50;
/** Kept on each side, since a soft consonant is hardly above the noise. */
const MARGIN_FRAMES = 6;
/** A click, as of the key that goes on to the next word, is shorter than this. */
const FRAMES_OF_SPEECH = 3;
const QUIETEST_SPEECH = 0.005;
const LEVEL = 0.15;
const PEAK = 0.95;

const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / samples.length);

/** Empty if nothing was said. */
export function tidied(samples: Float32Array): Float32Array {
  const frames = Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, at) =>
    loudnessOf(samples.subarray(at * FRAME, (at + 1) * FRAME)),
  );
  const held = frames.map((_, at) =>
    Math.min(...Array.from({ length: FRAMES_OF_SPEECH }, (_, next) => frames[at + next] ?? 0)),
  );
  const floor = Math.max(QUIETEST_SPEECH, held.reduce((most, one) => Math.max(most, one), 0) / 12);
  const [first, last] = [
    held.findIndex((one) => one >= floor),
    held.findLastIndex((one) => one >= floor),
  ];
  if (first < 0) return new Float32Array();
  const kept = samples.subarray(
    Math.max(0, first - MARGIN_FRAMES) * FRAME,
    (last + FRAMES_OF_SPEECH + MARGIN_FRAMES) * FRAME,
  );
  const spoken = Float32Array.from(frames.filter((one) => one >= floor));
  const peak = kept.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
  const gain = Math.min(LEVEL / loudnessOf(spoken), PEAK / peak);
  return kept.map((one) => one * gain);
}

/** Plain 16-bit PCM, which every browser plays, whatever the one that recorded it writes. */
export function writeWav(samples: Float32Array): Uint8Array {
  const size = 2 * samples.length;
  const ascii = (text: string) =>
    new DataView(new TextEncoder().encode(text).buffer).getUint32(0, true);
  const [pcmMono, twoBytesASample] = [0x1_0001, 0x10_0002];
  const header = [
    ascii('RIFF'),
    HEADER_BYTES - 8 + size,
    ascii('WAVE'),
    ascii('fmt '),
    16,
    pcmMono,
  ];
  header.push(SAMPLE_RATE, 2 * SAMPLE_RATE, twoBytesASample, ascii('data'), size);
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  header.forEach((field, at) => file.setUint32(4 * at, field, true));
  samples.forEach((sample, at) => file.setInt16(HEADER_BYTES + 2 * at, sample * 0x7fff, true));
  return new Uint8Array(file.buffer);
}
