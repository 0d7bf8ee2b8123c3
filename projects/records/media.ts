// Recordings and photos. Each is stored once, under an id that its content gives it.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { MEDIA_FIELDS } from './fields';
import { defineStoredFormat } from './format';

/** Every supported browser plays or shows these. */
export type MediaType = 'wav' | 'mp3' | 'jpg';

/** As base64 it still fits one message to the server. */
export const LARGEST_MEDIA_BYTES = 360_000;

export const mediaData = v.pipe(
  v.string(),
  v.maxLength((LARGEST_MEDIA_BYTES / 3) * 4),
  v.regex(/^[A-Za-z\d+/]+={0,2}$/),
);

export interface StoredMedia {
  /** Base64, so that a backup can hold it. */
  data: string;
  savedAt: number;
}

export const mediaFormat = defineStoredFormat<StoredMedia>({
  name: 'media',
  schema: v.object({ data: mediaData, savedAt: v.number() }),
  merge: (ours) => ours,
  loses: () => false,
});

/** Not by `crypto.subtle`, which a page on plain HTTP does not have. */
export const mediaIdOf = (bytes: Uint8Array, type: string) =>
  `${bytesToHex(sha256(bytes)).slice(0, 32)}.${type}`;

export function mediaIdsOf(entries: readonly Entry[]): string[] {
  return [
    ...new Set(entries.flatMap((entry) => MEDIA_FIELDS.flatMap((field) => entry[field] ?? []))),
  ];
}

export function withoutMedia(entry: Entry): Entry {
  const bare = { ...entry };
  for (const field of MEDIA_FIELDS) Reflect.deleteProperty(bare, field);
  return bare;
}

/** A recording goes when the text that it speaks is changed. */
export function withMediaOf(before: Entry, changed: Entry): Entry {
  const { sound, exampleSound, photo } = before;
  return {
    ...withoutMedia(changed),
    ...(sound && before.word.toLowerCase() === changed.word.toLowerCase() && { sound }),
    ...(exampleSound && before.example === changed.example && { exampleSound }),
    ...(photo && { photo }),
  };
}
