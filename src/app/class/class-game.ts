import type { Settings, Variant, View } from 'guess-the-word/engine';
import { fingerprintOf, readClassLink, type ClassLink } from 'guess-the-word/records';
import type { SessionRequest } from '../session/sessions';

/** A class link that this site can play. */
export interface ClassGame {
  link: ClassLink;
  variant: Variant;
  /** The same for the same words and settings, so that a link opened again goes on. */
  key: string;
}

export function suitsClass(variant: Variant): boolean {
  return !variant.ignoresDeck;
}

export function openClassGame(
  text: string | undefined,
  variants: readonly Variant[],
): { game?: ClassGame; error?: string } {
  const read = readClassLink(text ?? '');
  if (!read.ok) return { error: read.message };
  const link = read.value;
  const variant = variants.filter(suitsClass).find(({ id }) => id === link.variant);
  if (!variant) {
    const error = `This link needs the game “${link.variant}”, which this site does not have for a class. Ask for a new link.`;
    return { error };
  }
  return { game: { link, variant, key: fingerprintOf(JSON.stringify(link)) } };
}

/** Each word once, as the teacher set it. */
export function runOf({ link, variant }: ClassGame, players?: Settings['players']): SessionRequest {
  const { entries, language, lives, strictAccents, hintOnRequest } = link;
  return {
    variant,
    words: { entries, language },
    settings: {
      eachWordOnce: true,
      lives: lives ?? undefined,
      strictAccents,
      hintOnRequest,
      ...(players && { players }),
    },
  };
}

export function isOnLastWord({ match: { run } }: View): boolean {
  return run!.finished.length === run!.length;
}

/** Whether the player has gone on past the last word. */
export function isRunOver(view: View | undefined): boolean {
  return view?.match.isOver ?? false;
}
