// Takes sounds and pictures in: from the microphone, a file or an Anki package.
import { inject, Injectable } from '@angular/core';
import type { Entry, Text } from 'guess-the-word/engine';
import {
  LARGEST_MEDIA_BYTES,
  MEDIA_FIELDS,
  mediaIdsOf,
  withoutMedia,
} from 'guess-the-word/records';
import { readPackageMedia } from 'guess-the-word/words';
import { MediaStore } from '../../core/media/media-store';
import { messages as m } from './messages';
import { LONGEST_SECONDS, SAMPLE_RATE, tidied, writeWav } from './wav';

export type Imported = { ok: true; id: string } | { ok: false; text: Text };

export const MOST_FROM_PACKAGE = 2000;
const LARGEST_SOURCE_MEGABYTES = 25;
const LONGEST_SIDE = 640;

const failure = (text: Text) => ({ ok: false, text }) as const;
const tooLarge = ({ size }: Blob) =>
  size > LARGEST_SOURCE_MEGABYTES * 1e6 &&
  failure(m.tooLarge({ megabytes: LARGEST_SOURCE_MEGABYTES }));

@Injectable({ providedIn: 'root' })
export class MediaImport {
  private readonly store = inject(MediaStore);

  async sound(file: Blob): Promise<Imported> {
    if (tooLarge(file)) return tooLarge(file) as Imported;
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    const decoded = await decoder.decodeAudioData(await file.arrayBuffer()).catch(() => null);
    if (!decoded) return failure(m.notSound);
    const samples = tidied(decoded.getChannelData(0));
    if (samples.length === 0) return failure(m.silent);
    if (samples.length > LONGEST_SECONDS * SAMPLE_RATE)
      return failure(m.tooLong({ seconds: LONGEST_SECONDS }));
    return { ok: true, id: await this.store.add(writeWav(samples), 'wav') };
  }

  /** Drawn anew, it keeps nothing of its file but the pixels: no place, no date and no camera. */
  async photo(file: Blob): Promise<Imported> {
    if (tooLarge(file)) return tooLarge(file) as Imported;
    const image = await createImageBitmap(file).catch(() => null);
    if (!image) return failure(m.notPicture);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(
      Math.ceil(image.width * scale),
      Math.ceil(image.height * scale),
    );
    const pen = Object.assign(canvas.getContext('2d')!, {
      fillStyle: '#fff',
      imageSmoothingQuality: 'high',
    });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const small = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.75 });
    if (small.size > LARGEST_MEDIA_BYTES) return failure(m.notPicture);
    return { ok: true, id: await this.store.add(new Uint8Array(await small.arrayBuffer()), 'jpg') };
  }

  /** For entries that name a package's files. Gives what turns each into one with stored files. */
  async fromPackage(file: Blob, entries: readonly Entry[], onProgress: (text: Text) => void) {
    const wanted = new Set(mediaIdsOf(entries).slice(0, MOST_FROM_PACKAGE));
    const photos = new Set(entries.map(({ photo }) => photo));
    const ids = new Map<string, string>();
    try {
      for await (const { name, bytes } of wanted.size > 0 ? readPackageMedia(file, wanted) : []) {
        const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
        const isPlayable = /\.mp3$/i.test(name) && bytes.length <= LARGEST_MEDIA_BYTES;
        const taken = isPlayable
          ? ({ ok: true, id: await this.store.add(bytes, 'mp3') } as const)
          : await (photos.has(name) ? this.photo(blob) : this.sound(blob));
        if (taken.ok) ids.set(name, taken.id);
        onProgress(m.importing({ count: ids.size, total: wanted.size }));
      }
    } catch {
      // With a damaged index of its files, a package still gives its words.
    }
    return (entry: Entry): Entry => {
      const stored = MEDIA_FIELDS.flatMap((field) =>
        ids.has(entry[field]!) ? [[field, ids.get(entry[field]!)]] : [],
      );
      return { ...withoutMedia(entry), ...Object.fromEntries(stored) };
    };
  }
}
