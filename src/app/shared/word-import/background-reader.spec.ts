import { BackgroundReader } from './background-reader';

function setUp() {
  const workers = [];
  const reader = new BackgroundReader(() => {
    workers.push({ postMessage: jest.fn(), terminate: jest.fn() });
    return workers.at(-1);
  });
  return { reader, workers, read: (source) => reader.read({ source, options: {} }) };
}

it('reports progress, and uses an idle worker again', () => {
  const { reader, workers, read } = setUp();
  read('dog');
  workers[0].onmessage({ data: 0.5 });
  expect(reader.progress()).toBe(0.5);
  workers[0].onmessage({ data: { ok: true } });
  expect(reader.progress()).toBeNull();
  read('cat');
  expect(workers).toHaveLength(1);
});

it('puts the batches of one reading together, without those of the one before', () => {
  const { reader, workers, read } = setUp();
  for (const typed of ['d', 'dog cat']) read(typed);
  for (const data of [['d'], { ok: true }, ['dog'], ['cat'], { ok: true }])
    workers[0].onmessage({ data });
  expect(reader.outcome()).toEqual({ ok: true, entries: ['dog', 'cat'] });
});

it('lets a short reading finish, and then reads only the newest text', () => {
  const { reader, workers, read } = setUp();
  for (const typed of ['d', 'do', 'dog']) read(typed);
  workers[0].onmessage({ data: { entries: ['d'] } });
  expect(reader.outcome()).toBeUndefined();
  expect(workers[0].postMessage.mock.calls.map(([{ source }]) => source)).toEqual(['d', 'dog']);
  workers[0].onmessage({ data: { entries: ['dog'] } });
  expect(reader.outcome()).toEqual({ entries: ['dog'] });
});

it('ends a worker that is busy with a long text, and gives whoever waits the newer outcome', async () => {
  const { reader, workers, read } = setUp();
  read('dog\n'.repeat(30_000));
  const waiting = reader.finished();
  read('dog');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[0].onmessage).toBeNull();
  workers[1].onmessage({ data: { entries: ['dog'] } });
  expect(await waiting).toEqual({ entries: ['dog'] });
});

it('says so when its worker fails, and tries a new one next time', async () => {
  const { reader, workers, read } = setUp();
  read('dog');
  workers[0].onerror();
  expect(await reader.finished()).toMatchObject({ ok: false, code: 'unreadable' });
  read('dog');
  expect(workers).toHaveLength(2);
});
