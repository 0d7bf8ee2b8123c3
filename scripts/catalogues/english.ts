import { resolve } from 'node:path';
import { variantTexts, type Message } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';
import { sourceFiles } from '../source-files';

export interface Defined {
  id: string;
  english: string;
  /** The `messages.ts` that defines it, and its key there. Other texts are used where they stand. */
  file?: string;
  key?: string;
}

/** Every message of the product: from each `messages.ts`, the built-in variants and index.html. */
export async function definedMessages(
  sources = sourceFiles('projects', 'src'),
): Promise<Defined[]> {
  const defined: Defined[] = builtInVariants.flatMap((each) => messagesIn(variantTexts(each)));
  for (const [file, text] of sources) {
    if (!file.endsWith('/messages.ts') || !text.includes('defineMessages(')) continue;
    for (const area of new Set(Object.values<object>(await import(resolve(file))))) {
      for (const [key, entry] of Object.entries(area)) {
        const found = messagesIn(typeof entry === 'function' ? entry({}) : entry);
        defined.push(...found.map((message) => ({ ...message, file, key })));
      }
    }
  }
  const page = sources.get('src/index.html')!;
  for (const [, id, text] of page.matchAll(/data-message="(.+?)"[^>]*>([^<]+)</g)) {
    defined.push({ id: id!, english: text!.trim().replace(/\s+/g, ' ') });
  }
  return defined;
}

export function catalogueOf(defined: readonly Defined[]): Record<string, string> {
  return Object.fromEntries(defined.map(({ id, english }) => [id, english]));
}

function messagesIn(value: unknown): Defined[] {
  if (typeof value !== 'object' || value === null) return [];
  const { id, english } = value as Message;
  return typeof english === 'string' ? [{ id, english }] : Object.values(value).flatMap(messagesIn);
}
