// Takes the notes out of a package's SQLite database, in the old schema or the new.
import { Decompress } from 'fzstd';
import type { Database, SqlValue } from 'sql.js';
import { LIMITS } from '../limits';
import { Refusal, refuse } from '../refusal';
import { MOST_COLUMNS } from '../table/table';
import { joined, unpack, type ByteSource, type ZipEntry } from '../zip';
import { messages as m } from './messages';
import { loadSqlite } from './sqlite';

export interface Note {
  type: NoteType;
  deck: string;
  /** Parted by U+001F. */
  fields: string;
}

export interface NoteType {
  name: string;
  fieldNames: string[];
}

/** Four bytes of Zstandard can give 128 kB, so small steps keep close to the limit. */
const ZSTD_STEP = 512;
/** What Zstandard asks every decoder to support. fzstd would allocate any window that a file names. */
const LARGEST_WINDOW = 8 * 2 ** 20;

/** SQLite reads no table that sorts by a rule of Anki's own. This changes only the copy in memory. */
const WITHOUT_ANKI_COLLATION = `
  PRAGMA writable_schema = ON;
  UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'nocase');
  PRAGMA writable_schema = RESET;`;

const tooLarge = (bytes: number) => refuse('too-large', m.tooLarge({ megabytes: bytes / 2 ** 20 }));

/** In the order in which they were added. */
export async function notesOf(file: ByteSource, entry: ZipEntry): Promise<Note[]> {
  const bytes = await orDamaged(() => databaseOf(file, entry));
  const sqlite = await loadSqlite();
  return orDamaged(() => {
    const database = new sqlite.Database(bytes);
    try {
      return notesIn(database);
    } finally {
      database.close();
    }
  });
}

async function orDamaged<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('damaged', m.damaged);
  }
}

async function databaseOf(file: ByteSource, entry: ZipEntry): Promise<Uint8Array> {
  const packed =
    (await unpack(file, entry, LIMITS.databaseBytes)) ?? tooLarge(LIMITS.databaseBytes);
  return entry.name.endsWith('21b') ? fromZstd(packed) : packed;
}

export function fromZstd(packed: Uint8Array): Uint8Array {
  if (windowOf(packed) > (packed[4]! & 0x20 ? LIMITS.databaseBytes : LARGEST_WINDOW)) {
    tooLarge(LIMITS.databaseBytes);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    if ((size += chunk.length) > LIMITS.databaseBytes) tooLarge(LIMITS.databaseBytes);
    chunks.push(chunk);
  });
  for (let at = 0; at < packed.length; at += ZSTD_STEP) {
    stream.push(packed.subarray(at, at + ZSTD_STEP), at + ZSTD_STEP >= packed.length);
  }
  return joined(chunks, size);
}

/** The memory that a Zstandard frame's header asks for: its window, or its whole content. */
function windowOf(frame: Uint8Array): number {
  const flags = frame[4]!;
  if (!(flags & 0x20)) return 2 ** (10 + (frame[5]! >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3]!;
  return frame
    .subarray(start, start + 2 ** (flags >> 6))
    .reduceRight((sum, one) => sum * 256 + one, 0);
}

function notesIn(database: Database): Note[] {
  function* rowsOf(sql: string): Generator<SqlValue[]> {
    const statement = database.prepare(sql);
    while (statement.step()) yield statement.get();
  }
  // A view or a computed column is a program, and might never end.
  const schema = [...rowsOf("SELECT name, type, sql FROM sqlite_master WHERE type <> 'index'")];
  if (schema.some(([, type, sql]) => type === 'view' || /\bas\s*\(|virtual/i.test(String(sql)))) {
    throw new Error('The database is not Anki’s.');
  }
  const [[count, length]] = [...rowsOf('SELECT count(*), sum(length(flds)) FROM notes')] as [
    [number, number],
  ];
  if (count > LIMITS.notes) refuse('too-large', m.tooManyNotes({ limit: LIMITS.notes }));
  if (length > LIMITS.fileBytes) tooLarge(LIMITS.fileBytes);

  const isNew = schema.some(([name]) => name === 'notetypes');
  if (isNew) database.exec(WITHOUT_ANKI_COLLATION);
  const { types, decks } = isNew ? namesInTables(rowsOf) : namesInJson(rowsOf);
  // A card in a filtered deck remembers its own.
  const deckOfNote = new Map<SqlValue | undefined, string | undefined>();
  const hasCards = schema.some(([name]) => name === 'cards');
  const cards = hasCards ? database.prepare('SELECT * FROM cards') : undefined;
  while (cards?.step()) {
    const { nid, did, odid } = cards.getAsObject();
    if (!deckOfNote.has(nid)) deckOfNote.set(nid, decks.get(String(odid || did)));
  }
  const untyped = { name: '', fieldNames: [] };
  return Array.from(
    rowsOf('SELECT id, mid, flds FROM notes ORDER BY id'),
    ([id, type, fields]) => ({
      type: types.get(String(type)) ?? untyped,
      deck: deckOfNote.get(id) ?? '',
      fields: String(fields),
    }),
  );
}

type Query = (sql: string) => Iterable<SqlValue[]>;
interface Names {
  types: Map<string, NoteType>;
  decks: Map<string, string>;
}

function namesInTables(rowsOf: Query): Names {
  const types = new Map<string, NoteType>();
  for (const [id, name] of rowsOf('SELECT id, name FROM notetypes')) {
    types.set(String(id), { name: String(name), fieldNames: [] });
  }
  for (const [id, place, name] of rowsOf('SELECT ntid, ord, name FROM fields')) {
    const type = types.get(String(id));
    if (type && Number(place) < MOST_COLUMNS) type.fieldNames[Number(place)] = String(name);
  }
  const decks = Array.from(
    rowsOf('SELECT id, name FROM decks'),
    ([id, name]) => [String(id), String(name)] as const,
  );
  return { types, decks: new Map(decks) };
}

function namesInJson(rowsOf: Query): Names {
  type Named = Record<string, { name: unknown; flds?: { name: unknown }[] }>;
  const [[models, decks] = []] = rowsOf('SELECT models, decks FROM col');
  const entriesOf = (json?: SqlValue) => {
    if (String(json).length > LIMITS.fileBytes / 4) tooLarge(LIMITS.fileBytes);
    return Object.entries(JSON.parse(String(json ?? '{}')) as Named);
  };
  const types = entriesOf(models).map(([id, { name, flds = [] }]) => {
    const fieldNames = flds.slice(0, MOST_COLUMNS).map((field) => String(field.name));
    return [id, { name: String(name), fieldNames }] as const;
  });
  return {
    types: new Map(types),
    decks: new Map(entriesOf(decks).map(([id, { name }]) => [id, String(name)])),
  };
}
