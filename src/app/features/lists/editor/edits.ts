import type { Entry, Text } from 'guess-the-word/engine';
import { isSameWord, notAmong, withMediaOf, type MEDIA_FIELDS } from 'guess-the-word/records';
import { checkEntry, isPicture } from 'guess-the-word/words';
import type { RemovedWords } from '../../../core/lists/removed-words';
import { messages as m } from './messages';

export interface Edited {
  ok: true;
  entries: readonly Entry[];
  message: Text;
  undo: Edit;
  taken?: RemovedWords;
}

export interface EditProblem {
  ok: false;
  code: string;
  message: Text;
}

/** An edit finds its words by their text, so it still fits a list that another tab has changed. */
export type Edit = (entries: readonly Entry[]) => Edited | EditProblem;

const refusal = (code: string, message: Text): EditProblem => ({ ok: false, code, message });

export function addEntry(typed: Entry, place = 0): Edit {
  return (entries) => {
    const check = checkAmong(entries, typed);
    if (!check.ok) return check;
    const { entry } = check;
    const message = m.added({ words: named([entry]) });
    const undo = removeEntries([entry]);
    return { ok: true, entries: entries.toSpliced(place, 0, entry), message, undo };
  };
}

/** Takes over only what differs from `seen`: another tab may have changed the rest. */
export function changeEntry(seen: Entry, typed: Entry): Edit {
  return (entries) => {
    const place = entries.findIndex((entry) => entry.word === seen.word);
    const stored = entries[place];
    if (!stored) return refusal('gone', m.changedElsewhere({ word: seen.word }));
    const { hint } = typed.hint === seen.hint ? stored : typed;
    const { picture } = typed.picture === seen.picture ? stored : typed;
    const { example } = typed.example === seen.example ? stored : typed;
    const check = checkAmong(entries.toSpliced(place, 1), {
      word: typed.word,
      hint,
      picture,
      example,
    });
    if (!check.ok) return check;
    const entry = withMediaOf(stored, check.entry);
    const undo: Edit = (now) => {
      const back = changeEntry(entry, stored)(now);
      return back.ok
        ? {
            ...back,
            entries: back.entries.map((one) =>
              one.word === stored.word ? withMediaOf(stored, one) : one,
            ),
          }
        : back;
    };
    return {
      ok: true,
      entries: entries.with(place, entry),
      message: m.saved({ word: entry.word }),
      undo,
    };
  };
}

export type MediaField = (typeof MEDIA_FIELDS)[number];

/** With no `id`, it takes the file away. */
export function setMedia(word: string, field: MediaField, id: string | undefined): Edit {
  return (entries) => {
    const place = entries.findIndex((entry) => entry.word === word);
    if (place < 0) return refusal('gone', m.changedElsewhere({ word }));
    const { [field]: before, ...rest } = entries[place]!;
    const changed = entries.with(place, { ...rest, ...(id && { [field]: id }) });
    return {
      ok: true,
      entries: changed,
      message: m.saved({ word }),
      undo: setMedia(word, field, before),
    };
  };
}

export function removeEntries(unwanted: readonly Entry[]): Edit {
  const words = new Set(unwanted.map(({ word }) => word));
  return (entries) => {
    const place = entries.findIndex(({ word }) => words.has(word));
    if (place === -1) return refusal('gone', m.removedAlready);
    const removed = entries.filter(({ word }) => words.has(word));
    if (removed.length === entries.length) {
      return refusal('last-word', m.lastWord);
    }
    const kept = entries.filter(({ word }) => !words.has(word));
    const message = m.removed({ words: named(removed) });
    return {
      ok: true,
      entries: kept,
      message,
      undo: addEntries(removed, place),
      taken: { entries: removed, place },
    };
  };
}

/** For entries that are clean already. A word that the list has keeps its hint. */
export function addEntries(offered: readonly Entry[], place = 0): Edit {
  return (entries) => {
    const isNew = notAmong(entries);
    const added = offered.filter(isNew);
    const repeats = offered.filter((entry) => !isNew(entry));
    if (added.length === 0) return refusal('repeat', m.addedNone({ repeats: named(repeats) }));
    const words = named(added);
    return {
      ok: true,
      entries: entries.slice(0, place).concat(added, entries.slice(place)),
      message:
        repeats.length > 0 ? m.addedSome({ words, repeats: named(repeats) }) : m.added({ words }),
      undo: removeEntries(added),
    };
  };
}

/** Words that `order` does not name come last. */
export function reorder(order: readonly string[], message: Text): Edit {
  return (entries) => {
    const places = new Map(order.map((word, place) => [word, place]));
    const sorted = entries
      .map((entry) => ({ entry, place: places.get(entry.word) ?? order.length }))
      .sort((one, other) => one.place - other.place)
      .map(({ entry }) => entry);
    const before = entries.map(({ word }) => word);
    return { ok: true, entries: sorted, message, undo: reorder(before, m.oldOrder) };
  };
}

function checkAmong(others: readonly Entry[], { word, hint, picture, example }: Entry) {
  if (picture && !isPicture(picture)) return refusal('no-picture', m.notAPicture);
  const check = checkEntry(word, hint, picture, example);
  if (!check.ok) return refusal(check.code, check.text);
  const twin = others.find((other) => isSameWord(other, check.entry));
  return twin ? refusal('repeat', m.repeat({ word: twin.word })) : check;
}

function named(entries: readonly Entry[]): Text {
  const count = entries.length;
  return count === 1 ? m.quoted({ word: entries[0]!.word }) : m.wordCount({ count });
}
