import { LIMITS } from '../limits';
import { messages } from '../messages';
import { Refusal, tooLarge } from '../refusal';
import { unpack, type ByteSource, type ZipEntry } from '../zip';

const MOST_PARTS = 10_000;

/** The files that a workbook or document is made of. */
export class Parts {
  private readonly contents = new Map<string, Uint8Array>();

  static async unpack(file: ByteSource, entries: ZipEntry[]): Promise<Parts> {
    if (entries.length > MOST_PARTS) throw new Error('The zip has too many parts.');
    const parts = new Parts();
    let room = LIMITS.fileBytes;
    for (const entry of entries) {
      const content = await unpack(file, entry, room);
      if (!content) throw new Refusal(tooLarge(messages.tooLargeUnpacked));
      room -= content.length;
      parts.contents.set(entry.name, content);
    }
    return parts;
  }

  has(name: string): boolean {
    return this.contents.has(name);
  }

  /** A part's text, once only: a thousand sheets that name one part would multiply the work. */
  take(name = ''): string | undefined {
    const content = this.contents.get(name.toLowerCase());
    this.contents.delete(name.toLowerCase());
    return content && new TextDecoder().decode(content);
  }
}
