// Names are matched only for result codes, guests and registers. What comes of it is stored as an id.
import {
  nameKey,
  wordsOfName,
  type ClassPupil,
  type Go,
  type SchoolClass,
} from 'guess-the-word/records';
import { isPresent } from './schedule';

export type Sender = NonNullable<Go['sender']>;

/** For a child who is known by their name alone, as a guest is. */
export const senderNamed = (name: string): Sender => ({ key: `name ${nameKey(name)}`, name });

/** The pupil's id: as the teacher has said, or else that of the one pupil with this name. */
export function pupilFor({ pupils, matches }: SchoolClass, sender: Sender): string | null {
  const present = pupils.filter(isPresent);
  const known = (id: string | null | undefined) => present.find((pupil) => pupil.id === id)?.id;
  if (matches[sender.key] === null) return null;
  const key = nameKey(sender.name);
  const named = present.filter(({ name }) => nameKey(name) === key);
  const byName = named.length > 1 ? null : (named[0]?.id ?? known(matches[`name ${key}`]));
  return known(matches[sender.key]) ?? byName ?? null;
}

/** Those whose names share the most words, or starts of words, with what was typed. */
export function likelyFor<Named extends { name: string }>(typed: string, pupils: readonly Named[]) {
  const words = wordsOfName(typed);
  const fits = pupils.map(({ name }) => {
    const own = wordsOfName(name);
    return words.filter((word) => own.some((it) => it.startsWith(word) || word.startsWith(it)));
  });
  const best = Math.max(1, ...fits.map(({ length }) => length));
  return pupils.filter((_, at) => fits[at]!.length === best);
}

/** Remembers whose a sender's results are, or with null that the match was wrong. */
export function withMatch(
  schoolClass: SchoolClass,
  sender: Sender,
  id: string | null,
): SchoolClass {
  const matches = { ...schoolClass.matches };
  const alias = senderNamed(sender.name).key;
  if (sender.key !== alias) matches[sender.key] = id;
  // `Sam` must be asked about again on another device, if the class has two.
  if (likelyFor(sender.name, schoolClass.pupils.filter(isPresent)).length <= 1) matches[alias] = id;
  return { ...schoolClass, matches };
}

type Registered = Pick<ClassPupil, 'name' | 'schoolId'>;

/**
 * Beside each row of a register, the pupil whom the class has already, so that reading it again
 * doubles nobody. The school's ID decides before the name.
 */
export function knownPupils(pupils: readonly ClassPupil[], rows: readonly Registered[]) {
  const free = new Set(pupils.filter(isPresent));
  function take(fits: (pupil: ClassPupil) => boolean): ClassPupil | undefined {
    const pupil = [...free].find(fits);
    if (pupil) free.delete(pupil);
    return pupil;
  }
  return rows
    .map((row) => (row.schoolId ? take(({ schoolId }) => schoolId === row.schoolId) : undefined))
    .map((pupil, at) => {
      const { name, schoolId } = rows[at]!;
      const key = nameKey(name);
      return pupil ?? take((one) => !(schoolId && one.schoolId) && nameKey(one.name) === key);
    });
}
