import type { ClassResult, Mark } from '../links/class-result';
import { assignmentIdOf, editionsOf, type Assignment } from './assignment';
import { matcherFor, membersOf, senderOf, type Member } from './matching';
import { nameKey } from './names';
import type { SchoolClass } from './school-class';

/** A result, read against the words that it was played with. */
export interface Try {
  result: ClassResult;
  assignment: Assignment;
  /** From 1. */
  number: number;
  words: ReadonlyMap<string, { mark: Mark; wrote: readonly string[] }>;
  guessed: number;
}

export interface PupilRow extends Member {
  /** For each assignment, from the first try to the last. The first is the one that counts. */
  tries: Try[][];
}

export interface Markbook {
  /** Oldest first. */
  assignments: Assignment[];
  pupils: PupilRow[];
  /** Whose pupil the teacher has yet to say. */
  unmatched: Try[];
  /** With a roster, a pupil who has no try is missing. */
  hasRoster: boolean;
}

export function markbookOf(
  group: SchoolClass | undefined,
  given: readonly Assignment[],
  results: readonly ClassResult[],
): Markbook {
  const assignments = given.toSorted(byDate);
  const tries = assignments.flatMap((assignment) => triesAt(assignment, results));
  const hasRoster = Boolean(group?.roster.length);
  const { members, owners } = group && hasRoster ? onRoster(group, tries) : bySender(tries);
  const pupils = members.map((member) => {
    const own = tries.filter((_, at) => owners[at] === member.id);
    const at = (assignment: Assignment) => own.filter((one) => one.assignment === assignment);
    return { ...member, tries: assignments.map((assignment) => numbered(at(assignment))) };
  });
  return { assignments, pupils, unmatched: tries.filter((_, at) => !owners[at]), hasRoster };
}

export function byDate(one: Assignment, other: Assignment): number {
  return one.day.localeCompare(other.day) || one.createdAt - other.createdAt;
}

/** The part of the words that were guessed, from 0 to 1, or null if there were none. */
export function shareOf(tries: readonly Try[]): number | null {
  const sum = (count: (one: Try) => number) => tries.reduce((all, one) => all + count(one), 0);
  const played = sum(({ words }) => words.size);
  return played > 0 ? sum(({ guessed }) => guessed) / played : null;
}

export function firstOf(tries: readonly (readonly Try[])[]): Try[] {
  return tries.flatMap((some) => some.slice(0, 1));
}

function triesAt(assignment: Assignment, results: readonly ClassResult[]): Try[] {
  const editions = editionsOf(assignment);
  return results
    .filter((result) => assignmentIdOf(result) === assignment.id)
    .filter(({ listId, marks }) => editions.get(listId)?.length === marks.length)
    .sort((one, other) => (one.finishedAt ?? 0) - (other.finishedAt ?? 0))
    .map((result) => {
      const { listId, marks, wrote, attempt = 1 } = result;
      const played = editions.get(listId)!;
      const words = new Map(
        marks.map((mark, at) => [played[at]!, { mark, wrote: wrote?.[at] ?? [] }]),
      );
      for (const at of result.unplayed ?? []) words.delete(played[at]!);
      const guessed = [...words.values()].filter(({ mark }) => mark !== null).length;
      return { result, assignment, number: attempt, words, guessed };
    });
}

/** A device counts its own tries, and does not know of those on another. */
function numbered(tries: readonly Try[]): Try[] {
  let last = 0;
  return tries.map((one) => ({ ...one, number: (last = Math.max(one.number, last + 1)) }));
}

function onRoster(group: SchoolClass, tries: readonly Try[]) {
  const match = matcherFor(group);
  return { members: membersOf(group.roster), owners: tries.map(({ result }) => match(result)?.id) };
}

/** With no roster, each child who sent something has a line. */
function bySender(tries: readonly Try[]) {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const owners = tries.map(({ result, assignment }) => {
    let id = senderOf(result);
    // Results of version 1 have only a name: the same in one assignment may well be two children.
    for (let place = 1; !result.player; place++) {
      id = `${nameKey(result.pupil)}#${place}`;
      if (!taken.has(assignment.id + id)) break;
    }
    taken.add(assignment.id + id);
    if (!names.has(id)) names.set(id, result.pupil);
    return id;
  });
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const senders = [...names].sort(([, one], [, other]) => compare(one, other));
  const numberedNames = membersOf(senders.map(([, name]) => name));
  return { members: senders.map(([id], at) => ({ id, name: numberedNames[at]!.name })), owners };
}
