import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from './backup';
import { listFormat } from './list';
import { trashFormat } from './trash';

const read = (content) => readBackup(new Blob([content]));
const empty = writeBackup({ records: [], setAside: [] });

test('what is written is read back', async () => {
  const records = fc.array(
    fc.record({ key: fc.string({ unit: 'grapheme' }), stored: fc.jsonValue() }),
  );
  const roundTrip = fc.asyncProperty(fc.record({ records, setAside: records }), async (backup) => {
    const written = writeBackup(backup);
    expect(await read(written)).toEqual({ ok: true, value: JSON.parse(written).data });
    expect(JSON.parse(written).data.records).toHaveLength(backup.records.length);
  });
  await fc.assert(roundTrip, { seed: 1 });
});

test('any bytes give a refusal', async () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.json(),
    fc.nat(empty.length - 1).map((end) => empty.slice(0, end)),
  );
  const refused = fc.asyncProperty(bytes, async (content) => {
    expect(await read(content)).toEqual({ ok: false, code: 'damaged' });
  });
  await fc.assert(refused, { seed: 1, numRuns: 300 });
});

test('a backup that an editor saved with a byte-order mark still opens', async () => {
  expect((await read(`\ufeff${empty}\r\n`)).ok).toBe(true);
});

test('a backup from a newer release says so', async () => {
  expect(await read('{"format":"backup","version":99}')).toMatchObject({ code: 'newer' });
});

test('a file at the limit is read, and one past it is refused unread', async () => {
  const arrayBuffer = jest.fn(() => new Blob([empty]).arrayBuffer());
  expect(await readBackup({ size: MAX_BACKUP_BYTES + 1, arrayBuffer })).toMatchObject({
    code: 'too-large',
  });
  expect(arrayBuffer).not.toHaveBeenCalled();
  expect((await read(empty.padEnd(MAX_BACKUP_BYTES))).ok).toBe(true);
});

test('the frozen backup of version 2 opens whole, with its list and its trash', async () => {
  const bytes = readFileSync(`${__dirname}/fixtures/backup-2.json`);
  const { data } = JSON.parse(String(bytes));
  expect(await read(bytes)).toEqual({ ok: true, value: data });
  for (const { stored } of data.records) {
    const format = stored.format === 'list' ? listFormat : trashFormat;
    expect(format.read(stored)).toEqual({ ok: true, value: stored.data });
  }
});
