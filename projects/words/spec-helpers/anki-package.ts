import { zipSync } from 'fflate';
import startSqlite from 'sql.js';

const BLOCK = 2 ** 17;

// A benchmark uses these too, so they have types.
type Note = string[] & { type?: string; deck?: string };

interface Details {
  isNew?: boolean;
  types?: Record<string, string[]>;
  sql?: string;
  format?: string;
  media?: Record<string, Uint8Array>;
}

/** A Zstandard frame that stores its blocks as they are. */
export function zstd(bytes: Uint8Array) {
  const pieces: Uint8Array[] = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58])];
  for (let at = 0; at < bytes.length; at += BLOCK) {
    const block = bytes.subarray(at, at + BLOCK);
    const header = Buffer.alloc(3);
    header.writeUIntLE(block.length * 8 + Number(at + BLOCK >= bytes.length), 0, 3);
    pieces.push(header, block);
  }
  return Buffer.concat(pieces);
}

/** A frame of zeros, four bytes for each 128 kB. */
export function zstdOfZeros(bytes: number, window = 0x58) {
  const blocks = Array(Math.ceil(bytes / BLOCK)).fill([2, 0, 0x10, 0]);
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, window, ...blocks.flat(), 1, 0, 0]);
}

/** A note is its fields, with its `type` and `deck` as properties. `sql` runs last. */
async function collection(notes: Note[], { isNew = false, types = {}, sql = '' }: Details = {}) {
  const fieldsOf: Record<string, string[]> = { Basic: ['Front', 'Back'], ...types };
  const typeNames = Object.keys(fieldsOf);
  const decks = [...new Set(notes.map(({ deck = 'Default' }) => deck))];
  const database = new (await startSqlite()).Database();
  database.exec(`BEGIN;
    CREATE TABLE col (models, decks);
    CREATE TABLE notes (id integer primary key, mid, flds);
    CREATE TABLE cards (id integer primary key, nid, did, odid)`);
  const addNote = database.prepare('INSERT INTO notes VALUES (?, ?, ?)');
  const addCard = database.prepare('INSERT INTO cards VALUES (?, ?, ?, 0)');
  notes.forEach((note, id) => {
    addNote.run([id, typeNames.indexOf(note.type ?? 'Basic'), note.join('\x1f')]);
    addCard.run([id, id, decks.indexOf(note.deck ?? 'Default') + 1]);
  });

  if (isNew) {
    database.exec(`
      CREATE TABLE notetypes (id integer primary key, name text COLLATE nocase);
      CREATE TABLE decks (id integer primary key, name text COLLATE nocase);
      CREATE TABLE fields (ntid, ord, name text COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
      CREATE UNIQUE INDEX idx_fields_name_ntid ON fields (name, ntid)`);
    typeNames.forEach((name, id) => {
      database.run('INSERT INTO notetypes VALUES (?, ?)', [id, name]);
      for (const [place, field] of fieldsOf[name]!.entries()) {
        database.run('INSERT INTO fields VALUES (?, ?, ?)', [id, place, field]);
      }
    });
    decks.forEach((name, at) =>
      database.run('INSERT INTO decks VALUES (?, ?)', [at + 1, name.replaceAll('::', '\x1f')]),
    );
    database.exec(`PRAGMA writable_schema = ON;
      UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
  } else {
    const models = typeNames.map((name) => ({
      name,
      flds: fieldsOf[name]!.map((name) => ({ name })),
    }));
    const named = Object.fromEntries(decks.map((name, at) => [at + 1, { name }]));
    database.run(
      'INSERT INTO col VALUES (?, ?)',
      [{ ...models }, named].map((json) => JSON.stringify(json)),
    );
  }
  database.exec(`${sql}; COMMIT`);
  const bytes = database.export();
  database.close();
  return bytes;
}

/** `format` is the ending of the database's name: `2`, `21` or `21b`. */
export async function ankiPackage(
  notes: Note[],
  { format = '21b', media = {}, ...options }: Details = {},
) {
  const isNew = format === '21b';
  const database = await collection(notes, { ...options, isNew });
  return zipSync(
    {
      'collection.anki2': await collection([['Please update to the latest Anki version', '']]),
      [`collection.anki${format}`]: isNew ? zstd(database) : database,
      ...media,
    },
    { level: 1 },
  );
}

export const note = (fields: string[], details: Pick<Note, 'type' | 'deck'>): Note =>
  Object.assign(fields, details);
