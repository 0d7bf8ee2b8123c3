import type { Variant } from 'guess-the-word/engine';
import type { Assignment, ClassSettings } from 'guess-the-word/records';

/** Newest first. One that came from a link names no list, and is known by its name. */
export function setBefore(all: readonly Assignment[], id: string, name: string): Assignment[] {
  return all
    .filter((one) => (one.source ? one.source.id === id : one.name === name))
    .sort((one, other) => other.createdAt - one.createdAt);
}

/** A list that was set before gets the same settings, however its words have been edited. */
export function firstSettings(
  last: Assignment | undefined,
  variants: readonly Variant[],
  language: string,
): ClassSettings {
  if (last && variants.some(({ id }) => id === last.settings.variant)) {
    const hasNewLanguage = last.source && last.source.language !== language;
    return hasNewLanguage ? { ...last.settings, language } : last.settings;
  }
  // Pupils who know a word should be able to say so.
  const variant = variants.find(({ wholeAnswers }) => wholeAnswers === true) ?? variants[0];
  return {
    variant: variant?.id ?? '',
    lives: null,
    language,
    strictAccents: false,
    hintOnRequest: false,
    // Some schools ban the gallows.
    picture: 'snowman',
  };
}
