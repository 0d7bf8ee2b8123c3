// What one pupil costs, however large the room, the list or the class. `npm run bench -- class`
import { setTimeout as sleep } from 'node:timers/promises';
import { assignmentOfLink, LIMITS, newToken, type PupilView } from 'guess-the-word/classroom';
import type { Socket } from 'socket.io-client';
import { report } from './report';
import { LIST, School } from './server/school';
import { against, ask, databaseFile, query, serve, type Served } from './server/served';

const [PUPILS, WORDS] = [LIMITS.guestsAGame, LIMITS.wordsAList];
const lettersOf = (n: number) =>
  [...n.toString(5).padStart(4, '0')].map((digit) => 'aeist'[+digit]).join('');
const LONG = {
  ...LIST,
  entries: Array.from({ length: WORDS }, (_, n) => ({ word: `w${lettersOf(n)}`, hint: 'A hint' })),
};
const bytesOf = (message: unknown) => JSON.stringify(message).length;

async function setWork(server: Served, work: object) {
  const [teacher, key] = [server.connect(), newToken()];
  await ask(teacher, 'signUp', { token: key });
  const details = { ...assignmentOfLink(LONG, Date.now()), ...work };
  const { assignments } = await ask(teacher, 'setWork', { key, classId: null, work: [details] });
  return { teacher, key, code: assignments[0].code as string };
}

async function seatAll(
  server: Served,
  code: string,
  tokens = Array.from({ length: PUPILS }, newToken),
) {
  const seat = async (token: string, n: number): Promise<[Socket, string, PupilView]> => {
    const socket = server.connect();
    return [socket, token, (await ask(socket, 'join', { code, token, name: `Pupil ${n}` })).view];
  };
  return Promise.all(tokens.map(seat));
}

/** Only one pupil stays connected, which leaves each message as it is and makes the run short. */
async function measureMessages(): Promise<void> {
  const server = await serve(databaseFile('room'));
  const { teacher, key, code } = await setWork(server, { mode: 'live' });
  const [[pupil], ...others] = (await seatAll(server, code)) as [
    [Socket, string, PupilView],
    ...[Socket][],
  ];
  for (const [socket] of others) socket.close();
  const largest = { pupil: [] as number[], teacher: [] as number[] };
  let word = 0;
  const note = (sizes: number[]) => (message: unknown) =>
    (sizes[word] = Math.max(sizes[word] ?? 0, bytesOf(message)));
  pupil.on('pupil', note(largest.pupil));
  await ask(teacher, 'teacher', { key });
  let { step } = (await ask(teacher, 'project', { code, key })).view;
  teacher.on('projector', note(largest.teacher)).on('changed', note(largest.teacher));
  for (word = 1; word <= WORDS; word++) {
    // The markbook's news is gathered, so the words that are measured get theirs alone.
    const isMeasured = word === 1 || word === WORDS;
    if (isMeasured)
      await sleep(500).then(() => Object.values(largest).forEach((sizes) => (sizes[word] = 0)));
    for (let press = 0; press < 2; press++)
      await ask(teacher, 'teach', { code, key, command: { type: 'next', step: step++ } });
    if (isMeasured) await sleep(500);
  }
  await server.kill();
  for (const [who, sizes] of Object.entries(largest)) {
    const what = `a ${who}’s largest message at word ${WORDS}, against word 1, in a room of ${PUPILS}`;
    report({ what, ...against(sizes[WORDS]!, sizes[1]!, 'bytes'), atMost: 1.5 });
  }
}

/** Every pupil is put at the last word, and all come back at once to a server that has just started. */
async function measureOpening(): Promise<void> {
  const database = databaseFile('homework');
  let server = await serve(database);
  const { key, code } = await setWork(server, {});
  const tokens = (await seatAll(server, code)).map(([, token]) => token);
  await server.kill();
  const played = LONG.entries.slice(1).map(({ word }) => word);
  await query(
    database,
    `update goes set played = ${played.length}, words_left = 1, marks = '${played.map((word) => `,["${word}",null]`).join('')}'`,
    `update rooms set pace = json_set(pace, '$.deck', json('${JSON.stringify(played)}'), '$.dealtFrom', json('null'))`,
    'update seats set play = null',
  );

  server = await serve(database);
  const other = new School(server.connect);
  await other.seat(30);
  await other.play(3, 1);
  const early = other.waits.length;
  const playing = other.play(8, 1);
  const [seats, { pupils }] = await Promise.all([
    seatAll(server, code, tokens),
    ask(server.connect(), 'results', { code, key }),
  ]);
  await playing;
  const { megabytes } = await server.usage();
  await server.kill();
  const detail = `${seats.filter(([, , view]) => view.word === WORDS).length} pupils at word ${WORDS}, and ${pupils.length} results read`;
  const value = Math.max(...other.waits.slice(early));
  report({
    what: 'another room’s longest wait while homework is opened, in ms',
    value,
    detail,
    atMost: 200,
  });
  report({ what: 'the same: MB', value: megabytes, detail: 'peak resident', atMost: 500 });
}

async function cpuOfHomework(isWatched: boolean): Promise<number> {
  const server = await serve(databaseFile(`watched-${isWatched}`));
  const { teacher, key, code } = await setWork(server, { entries: LIST.entries });
  if (isWatched) await ask(teacher, 'teacher', { key });
  const school = new School(server.connect);
  for (let n = 0; n < PUPILS; n++) await school.addPupil(server.connect(), code, `Pupil ${n}`);
  await school.play(8, 0.4);
  const [before, early] = [await server.usage(), school.waits.length];
  await school.play(16, 0.4);
  const after = await server.usage();
  await server.kill();
  return (after.microseconds - before.microseconds) / (school.waits.length - early);
}

await measureMessages();
await measureOpening();
const what = 'CPU for a homework move with the teacher watching, against without';
report({ what, ...against(await cpuOfHomework(true), await cpuOfHomework(false)), atMost: 1.5 });
