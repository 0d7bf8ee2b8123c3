/** No vowels, so that no code is a word, and nothing that looks like something else. */
export const CODE_CHARACTERS = 'BCDFGHJKMNPQRTVWXZ2346789';
export const CODE_LENGTH = 6;

/** Reads a code as people type it, or from a whole join link. */
export function codeIn(typed: string): string {
  const last = typed.split('/').findLast((part) => part.trim() !== '') ?? '';
  return last
    .normalize('NFKC')
    .replace(/[\s\p{Pd}.]/gu, '')
    .toUpperCase();
}

/** `site` ends with a slash. */
export const joinLink = (site: string, code: string) => `${site}#/join/${code}`;

/** 192 random bits, as hex. `getRandomValues` works over plain HTTP too. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For a class, pupil, assignment or go: 96 random bits, so that none is ever used again. */
export const newId = () => newToken().slice(0, 24);
