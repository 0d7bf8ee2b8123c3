import type { Text, Variant, View } from 'guess-the-word/engine';
import { readClassLink, runKeyOf, type ClassLink } from 'guess-the-word/records';
import type { SessionRequest } from '../../core/session/sessions';
import { messages as m } from './messages';

/** A class link that this site can play. */
export interface ClassGame {
  link: ClassLink;
  /** The link as it was packed, without what a message put after it. */
  text: string;
  variant: Variant;
  key: string;
}

export function suitsClass(variant: Variant): boolean {
  return !variant.ignoresDeck;
}

export function openClassGame(
  text = '',
  variants: readonly Variant[],
): { game?: ClassGame; error?: Text } {
  const read = readClassLink(text);
  if (!read.ok) return { error: read.text };
  const link = read.value;
  const variant = variants.filter(suitsClass).find(({ id }) => id === link.variant);
  if (!variant) return { error: m.unknownGame({ game: link.variant }) };
  return { game: { link, text: text.replace(/[^A-Za-z\d]/g, ''), variant, key: runKeyOf(link) } };
}

/** Each word once, as the teacher set it. */
export function runOf({ link, variant }: ClassGame): SessionRequest {
  const { name, entries, language, options, lives, strictAccents, hintOnRequest } = link;
  const { hintLanguage, commaSeparates, direction, capitalsCount } = link;
  return {
    variant,
    label: name,
    words: { entries, language, hintLanguage, commaSeparates },
    options,
    settings: {
      eachWordOnce: true,
      lives: lives ?? undefined,
      strictAccents,
      hintOnRequest,
      direction,
      capitalsCount,
    },
  };
}

export function isOnLastWord({ match: { run } }: View): boolean {
  return run!.finished.length === run!.length;
}
