import { readFileSync } from 'node:fs';
import { applyChange, foundRoom, pupilView, teacherView } from 'guess-the-word/classroom';
import { wordList } from 'guess-the-word/variants';
import { sql } from 'kysely';
import { Classroom } from '../../classroom/spec-helpers/classroom';
import { DATABASES } from '../spec-helpers/databases';
import { toClose } from '../spec-helpers/school';
import { openDatabase } from './open-database';
import { NewerDatabase } from './migrations';
import { Store } from './store';

const change = (at) => ({ at, events: [{ type: 'set', to: { note: '\u0000 😀' } }] });

async function open(place) {
  const store = await Store.open(place);
  toClose.push(() => store.close());
  return store;
}

async function addGame(store, code, expiresAt = 4e12) {
  const { at, rules } = new Classroom().founding;
  const isMade = await store.create({ at, rules: { ...rules, code } }, expiresAt);
  return isMade && (await store.find(code)).id;
}

describe.each(DATABASES)('on %s', (_, newDatabase) => {
  test('a code has one game, and a revision one change, whichever process writes', async () => {
    const place = await newDatabase();
    const [one, other] = [await open(place), await open(place)];
    const id = await addGame(one, 'A');
    expect(await addGame(other, 'A')).toBe(false);
    const stored = await Promise.all(
      [one, one, other].map((store, at) => store.append(id, 1, change(at))),
    );
    expect(stored.filter(Boolean)).toHaveLength(1);
    await other.append(id, 2, change(9));
    const changes = [change(stored.indexOf(true)), change(9)];
    expect(await one.since(id, 0)).toEqual({ changes, expiresAt: 4e12 });
    expect((await one.since(id, 2)).changes).toEqual([]);
  });

  test('a game that has expired takes its changes along, and fails no other game’s write', async () => {
    const store = await open(await newDatabase());
    const [old, kept] = [await addGame(store, 'OLD', 10), await addGame(store, 'KEPT', 10)];
    await store.append(old, 1, change(1));
    await store.keepUntil(kept, 11);
    expect(await store.deleteExpired(10)).toEqual(['OLD']);
    const writes = [store.append(old, 2, change(2)), store.append(kept, 1, change(1))];
    expect(await Promise.all(writes)).toEqual([false, true]);
    expect([await store.since(old, 0), await store.count()]).toEqual([null, 1]);
    const { rows } = await sql`select game from changes`.execute(store.database.kysely);
    expect(rows).toEqual([{ game: kept }]);
  });

  test('what a later release wrote is refused', async () => {
    const place = await newDatabase();
    const store = await open(place);
    await addGame(store, 'A');
    await sql`update games set version = 2`.execute(store.database.kysely);
    await expect(store.find('A')).rejects.toMatchObject({ problem: { code: 'newer-game' } });
    await sql`insert into kysely_migration values ('9999-later', '2099-01-01')`.execute(
      store.database.kysely,
    );
    await expect(Store.open(place)).rejects.toBeInstanceOf(NewerDatabase);
  });

  test('the frozen sample of version 1 opens whole', async () => {
    const place = await newDatabase();
    const { kysely } = await openDatabase(place);
    const sample = readFileSync('projects/server/fixtures/database-1.sql', 'utf8');
    for (const statement of sample.trim().split(';\n')) await sql.raw(statement).execute(kysely);
    await kysely.destroy();

    const store = await open(place);
    const { id, founding } = await store.find('BCDFGH');
    const room = (await store.since(id, 0)).changes.reduce(applyChange, foundRoom(founding));
    const host = { variant: wordList, now: founding.at };
    expect(teacherView(room, host, 0).seats).toMatchObject([
      { name: 'Ana', points: 990, marks: [{ mark: 1, wrote: ['wrong 0'] }] },
      { name: 'Benjamin', marks: [{ mark: null }], claim: expect.any(String) },
    ]);
    expect(pupilView(room, 'Ana', host)).toMatchObject({
      word: 2,
      moves: 3,
      board: { livesLeft: 5 },
    });
    expect(await store.append(id, room.revision + 1, change(1))).toBe(true);
  });
});
