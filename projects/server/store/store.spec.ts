import { Store } from './store';

test('a write that is refused keeps nothing, and costs those in its batch nothing', async () => {
  const store = await Store.open(':memory:');
  const add = (id) =>
    store.writeBatched(id, async (sql) => {
      await sql.insertInto('teachers').values({ id, name: '', used_at: 0 }).execute();
      if (id === 'b') throw new Error('refused');
    });
  const outcomes = await Promise.allSettled(['a', 'b', 'c'].map(add));
  const rows = await store.sql.selectFrom('teachers').select('id').orderBy('id').execute();
  await store.close();
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(rows).toEqual([{ id: 'a' }, { id: 'c' }]);
});
