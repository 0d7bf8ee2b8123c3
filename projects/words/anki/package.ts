// Anki's packages (.apkg, .colpkg): each kind of note is a table, and each deck a section.
import type { Entry } from 'guess-the-word/engine';
import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { loadHtmlReader } from '../formats/html';
import { messages } from '../messages';
import type { How, ReadOptions } from '../reading';
import { refuse } from '../refusal';
import { MOST_COLUMNS, type Place } from '../table/table';
import type { ByteSource, ZipEntry } from '../zip';
import { notesOf, type Note, type NoteType } from './collection';
import { messages as m } from './messages';
import { noteMedia, placeOfDeck, readNotes } from './notes';

const MOST_TYPES_NAMED = 5;

export async function readPackage(
  { file, collection }: { file: ByteSource; collection: ZipEntry },
  options: ReadOptions,
  found: Collector,
): Promise<Partial<How>> {
  const notes = await notesOf(file, collection);
  if (notes.length === 0) refuse('empty', messages.empty);
  const places = placesOf(notes, found);
  const fromHtml = await loadHtmlReader();

  if (options.namesMedia) found.mediaAt = (line) => mediaIn(notes[line - 1]!, options);
  // Columns that the user chose are those of the commonest kind of note, which `how` describes.
  const [how] = byFields(notes).map(({ type, numbers }, turn) => {
    function* rows() {
      for (const at of numbers) {
        const { fields, deck } = notes[at]!;
        yield { line: at + 1, cells: fields.split('\x1f', MOST_COLUMNS), place: places.get(deck) };
      }
    }
    const table = { rows, names: Array.from(type.fieldNames, (name) => name ?? '') };
    if (turn === 0) return readNotes(table, fromHtml, options, found);
    const { swap, layout } = options;
    const other = found.quietly(() => readNotes(table, fromHtml, { swap, layout }, found));
    if (turn <= MOST_TYPES_NAMED) noteOtherType(type, other, found);
    return other;
  });
  found.skipped.sort((one, other) => one.line - other.line);
  if (!options.namesMedia)
    noteMedia(
      notes.map(({ fields }) => fields),
      found,
    );
  return how!;
}

/** A sound in a field for sentences is the example's. With the sides swapped, a sound may be the hint. */
function mediaIn({ type, fields }: Note, { swap, wordColumn }: ReadOptions) {
  const media: Pick<Entry, 'sound' | 'exampleSound' | 'photo'> = {};
  for (const [at, field] of fields.split('\x1f', MOST_COLUMNS).entries()) {
    const sound = /\[sound:([^[\]]{1,300})\]/.exec(field)?.[1];
    const picture = /<img [^<>]{0,300}?src=(?:"([^"]{1,300})"|'([^']{1,300})')/.exec(field);
    const isSentence = /sentence|example|beispiel|ejemplo|exemple|frase/i.test(
      type.fieldNames[at] ?? '',
    );
    const hasText = field.replace(/\[sound:[^[\]]*\]|<[^<>]*>|&nbsp;/g, '').trim() !== '';
    const isOfWord = !swap && (!hasText || at + 1 === (wordColumn ?? 1));
    if (sound && isSentence) media.exampleSound ??= sound;
    else if (sound && isOfWord) media.sound ??= sound;
    if (picture) media.photo ??= picture[1] ?? picture[2];
  }
  return media;
}

/** Anki lists decks by name, whenever their notes were added. */
function placesOf(notes: Note[], found: Collector): Map<string, Place> {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const decks = [...new Set(notes.map(({ deck }) => deck))].sort(compare);
  const places = new Map(decks.map((deck) => [deck, placeOfDeck(deck)]));
  for (const place of places.values()) {
    found.outline.enter(place);
    found.outline.part();
  }
  return places;
}

/** Types with the same fields are one kind. The commonest comes first. */
function byFields(notes: Note[]): { type: NoteType; numbers: number[] }[] {
  const keys = new Map(
    [...new Set(notes.map(({ type }) => type))].map((type) => [type, type.fieldNames.join()]),
  );
  const kinds = new Map<string, { type: NoteType; numbers: number[] }>();
  for (const [at, { type }] of notes.entries()) {
    const key = keys.get(type)!;
    if (!kinds.has(key)) kinds.set(key, { type, numbers: [] });
    kinds.get(key)!.numbers.push(at);
  }
  return [...kinds.values()].sort((one, other) => other.numbers.length - one.numbers.length);
}

function noteOtherType({ name }: NoteType, how: Partial<How>, found: Collector): void {
  const fieldOf = (number = 0) => how.columns?.[number - 1]?.name ?? String(number);
  if (how.cloze) return found.note(m.cloze);
  if (!how.columns?.some(({ samples }) => samples.length > 0)) return;
  const [word, hint] = [fieldOf(how.wordColumn), fieldOf(how.hintColumn)];
  found.note(m.otherType({ type: excerpt(name, 60), word, hint, hasHint: !!how.hintColumn }));
}
