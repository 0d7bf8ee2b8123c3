import { listIdOf, markedWords, type ClassLink, type ClassResult } from 'guess-the-word/records';
import type { SeatView } from './views';

/**
 * A seat's words so far, for the markbook. Its `id` stays the same as words are added. `unplayed`
 * holds the places in `marks` whose null means "not finished", and not "missed".
 */
export function resultOfSeat(
  list: ClassLink,
  { id, name, marks }: SeatView,
): { result: ClassResult; unplayed: number[] } {
  const byWord = new Map(marks.map((mark) => [mark.word, mark]));
  const inOrder = markedWords(list.entries).map((word) => byWord.get(word));
  const wrote = inOrder.map((mark) => [...(mark?.wrote ?? [])]);
  return {
    result: {
      id,
      pupil: name,
      listId: listIdOf(list.entries),
      listName: list.name,
      marks: inOrder.map((mark) => mark?.mark ?? null),
      assignment: list.assignment,
      player: id,
      finishedAt: marks.at(-1)?.finishedAt,
      wrote: wrote.some((answers) => answers.length > 0) ? wrote : undefined,
    },
    unplayed: inOrder.flatMap((mark, place) => (mark ? [] : [place])),
  };
}
