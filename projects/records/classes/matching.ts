import type { ClassResult } from '../links/class-result';
import { nameKey, wordsOfName } from './names';
import type { SchoolClass } from './school-class';

/** One line of a markbook. */
export interface Member {
  id: string;
  /** With a number where several have the same. */
  name: string;
}

/** An id is the name itself, so a pupil who is taken off the roster and put back has lost nothing. */
export function membersOf(names: readonly string[]): Member[] {
  const keys = names.map(nameKey);
  return names.map((name, at) => {
    const place = keys.slice(0, at + 1).filter((key) => key === keys[at]).length;
    const namesakes = names.filter((other) => other === name).length;
    return { id: `${keys[at]}#${place}`, name: namesakes > 1 ? `${name} (${place})` : name };
  });
}

/** The child who made a result, as far as it tells. One of version 1 tells only its run. */
export function senderOf({ player, id, pupil }: ClassResult): string {
  return `${player ? `player ${player}` : `run ${id}`} ${nameKey(pupil)}`;
}

const aliasOf = ({ pupil }: ClassResult) => `name ${nameKey(pupil)}`;
const keyOf = ({ id }: Member) => id.slice(0, id.lastIndexOf('#'));

/** Finds whose a result is: as the teacher said, or else the one pupil with that name. */
export function matcherFor({ roster, matches }: SchoolClass) {
  const members = membersOf(roster);
  const withId = (id: string | null | undefined) => members.find((member) => member.id === id);
  return (result: ClassResult): Member | undefined => {
    const decided = matches[senderOf(result)];
    if (decided === null) return undefined;
    const key = nameKey(result.pupil);
    const named = members.filter((member) => keyOf(member) === key);
    const only = named.length === 1 ? named[0] : undefined;
    return withId(decided) ?? (named.length > 0 ? only : withId(matches[aliasOf(result)]));
  };
}

/** Those whose names share the most words, or starts of words, with what was typed. */
export function likelyFor(typed: string, members: readonly Member[]): Member[] {
  const words = wordsOfName(typed);
  const fits = members.map((member) => {
    const own = keyOf(member).split(' ');
    return words.filter((word) => own.some((it) => it.startsWith(word) || word.startsWith(it)));
  });
  const best = Math.max(1, ...fits.map(({ length }) => length));
  return members.filter((_, at) => fits[at]!.length === best);
}

/** Remembers whose a result is, or with null that the match was wrong. */
export function withMatch(group: SchoolClass, result: ClassResult, id: string | null): SchoolClass {
  const matches = { ...group.matches, [senderOf(result)]: id };
  // `Sam` must be asked about again on another device, if the class has two.
  const isShared = likelyFor(result.pupil, membersOf(group.roster)).length > 1;
  if (!isShared) matches[aliasOf(result)] = id;
  return { ...group, matches };
}
