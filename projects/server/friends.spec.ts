// A room with no teacher.
import { ENTRIES } from '../classroom/spec-helpers/classroom';
import { Device, startServer } from './spec-helpers/school';

async function threeFriends(game = {}) {
  const server = await startServer();
  const friends = [new Device(server), new Device(server), new Device(server)];
  const { code } = await friends[0].create({
    friends: { words: 2 },
    list: { entries: ENTRIES },
    ...game,
  });
  for (const [at, friend] of friends.entries()) await friend.join(code, ['Ana', 'Ben', 'Cy'][at]);
  /** In steps, since a leap would look like a server that was away. */
  async function wait(seconds) {
    for (let second = 0; second < seconds; second += 2) {
      server.clock.now += 2000;
      server.clock.ahead += 2000;
      await friends[1].join(code);
    }
  }
  return { friends, code, wait };
}

test('anyone starts, it goes on without the host, and all meet in one rematch', async () => {
  const { friends, code, wait } = await threeFriends();
  const [host, ben, cy] = friends;
  await host.until(({ players }) => players.length === 3);
  host.socket.close();
  expect(await ben.ask('rematch', { code, token: ben.token })).toMatchObject({ code: 'no-seat' });
  await ben.move({ kind: 'next' });
  await cy.until(({ board }) => board);
  expect(ben.view).toMatchObject({ phase: 'word', wordCount: 2, clock: null });

  await ben.play(true);
  await cy.play(false);
  await wait(26);
  expect(ben.view.phase).toBe('word');
  await wait(4);
  expect(ben.view.phase).toBe('answer');
  await wait(6);
  await cy.until(({ word }) => word === 2);
  await ben.play(true);
  await cy.play(true);
  // The host missed a whole word, and is not waited for again.
  await wait(12);
  expect(ben.view.phase).toBe('ended');
  expect(ben.view.leaders.map(({ name, place }) => `${place} ${name}`)).toEqual([
    '1 Ben',
    '2 Cy',
    '3 Ana',
  ]);

  const [one, other] = await Promise.all(
    [ben, cy].map((friend) => friend.ask('rematch', { code, token: friend.token })),
  );
  expect(one.code).toMatch(/^\w{6}$/);
  expect(other).toEqual(one);
  await cy.until(({ friends }) => friends.rematch === one.code);
  expect((await ben.join(one.code, 'Ben')).view).toMatchObject({
    phase: 'lobby',
    points: 0,
    friends: { words: 2 },
  });
});

test('rows reach the player, and the wall gets their marks without a letter', async () => {
  const server = await startServer();
  const [wall, ana, ben] = [new Device(server), new Device(server), new Device(server)];
  const entries = [{ word: 'abbey', hint: null }];
  const pass = await wall.create({ list: { variant: 'letter-grid', entries, lives: 2 } });
  await ana.join(pass.code, 'Ana');
  await ben.join(pass.code, 'Ben');
  await wall.ask('project', pass);
  await wall.teach(pass, 'next');
  await ana.until(({ board }) => board);
  expect((await ana.move({ kind: 'answer', text: 'qqqqq' })).receipt).toBe('unchanged');
  await ana.move({ kind: 'answer', text: 'babes' });
  await wall.until(({ guessing }) => guessing[0].share === 0.4);
  expect(wall.view.guessing[0].marks).toEqual([
    'elsewhere',
    'elsewhere',
    'right',
    'right',
    'absent',
  ]);

  await ana.move({ kind: 'answer', text: 'crane' });
  expect(ana.view.board).toMatchObject({
    state: 'lost',
    answer: null,
    rows: [{ length: 5 }, { length: 5 }],
  });
  expect([...wall.frames, ...ana.frames].join()).not.toContain('abbey');
  expect(wall.frames.join()).not.toMatch(/babes|"text":"[a-z]"/);
});
