import { once } from 'node:events';
import { newToken, SOCKET_PATH } from 'guess-the-word/classroom';
import { mediaIdOf } from 'guess-the-word/records';
import { builtInVariants } from 'guess-the-word/variants';
import { io } from 'socket.io-client';
import { inShort, markbookIn, pupilOf, workOf } from '../../classroom/classes/spec-helpers/samples';
import { ENTRIES, listWith } from '../../classroom/spec-helpers/classroom';
import { createClassServer, Store } from '../index';

export const SOUND = { id: mediaIdOf(Buffer.from('wuff'), 'wav'), data: btoa('wuff') };
export const toClose = [];
afterEach(async () => {
  for (const close of toClose.splice(0).reverse()) await close();
});

/** It runs, and a test may set it. `ahead` adds to the time that nobody can set. */
function newClock(at) {
  let offset = at - Date.now();
  return {
    ahead: 0,
    get now() {
      return Date.now() + offset;
    },
    set now(time) {
      offset = time - Date.now();
    },
  };
}

export async function startServer(database = ':memory:', { at = Date.now(), ...options } = {}) {
  const [store, faults, clock] = [await Store.open(database), [], newClock(at)];
  const server = await createClassServer({
    store,
    variants: builtInVariants,
    site: (_, response) => response.end('site'),
    reach: () => ({ address: null, isLocalOnly: true }),
    report: (error) => faults.push(error),
    now: () => clock.now,
    uptime: () => performance.now() + clock.ahead,
    ...options,
  });
  let closed;
  const close = () => (closed ??= server.close());
  toClose.push(close);
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  return { port: server.http.address().port, store, faults, clock, close };
}

/** One page or phone. It keeps every frame that it is sent. */
export class Device {
  socket;
  frames = [];
  events = [];
  token = newToken();
  code;
  view;

  constructor({ port }, options = {}) {
    const [path, transports] = [`/${SOCKET_PATH}`, ['websocket']];
    const usual = { path, transports, forceNew: true, reconnection: false };
    this.socket = io(`http://127.0.0.1:${port}`, { ...usual, ...options });
    this.socket.io.engine.on('data', (frame) => this.frames.push(String(frame)));
    this.socket.onAny((name, view) => {
      this.events.push([name, view]);
      if (name === 'pupil' || name === 'projector') this.take({ view });
    });
    toClose.push(() => this.socket.close());
  }

  take(reply) {
    const { view } = reply;
    const isSame = view?.code === this.view?.code && view?.id === this.view?.id;
    if (view && (!isSame || view.revision >= this.view.revision)) this.view = view;
    return reply;
  }

  /** A test sends faster than a person, so it waits when it is told to. */
  ask = async (name, request) => {
    let reply;
    await eventually(
      async () => (reply = await this.socket.emitWithAck(name, request)).code !== 'too-fast',
    );
    return this.take(reply);
  };

  async create({ list = {}, ...game } = {}) {
    const { code, key } = await this.ask('create', { mode: 'live', list: listWith(list), ...game });
    return { code, key };
  }

  join(code, name, more = {}) {
    this.code = code;
    return this.ask('join', { code, token: this.token, name, ...more });
  }

  numbered(move) {
    const { code, token, view } = this;
    return { code, token, number: view.moves + 1, word: view.word, move };
  }

  move = (move) => this.ask('move', this.numbered(move));
  teach = (pass, type, more = {}) =>
    this.ask('teach', { ...pass, command: { type, step: this.view?.step, ...more } });

  until = (isSo) => eventually(() => this.view && isSo(this.view));
  heard = (event, isSo = () => true) =>
    eventually(() => this.events.some(([name, value]) => name === event && isSo(value)));

  /** Plays words of `ENTRIES` by their hints: rightly for each `true`. */
  async play(...outcomes) {
    for (const isRight of outcomes) {
      const { word: text } = ENTRIES.find(({ hint }) => hint === this.view.board.hint);
      await this.move(isRight ? { kind: 'answer', text } : { kind: 'reveal' });
      if (this.view.mode === 'homework') await this.move({ kind: 'next' });
    }
  }
}

export async function eventually(isSo) {
  while (!(await isSo())) await new Promise((resolve) => setTimeout(resolve, 5));
}

/** A teacher who is signed in. It serves as a class's home. */
export async function newTeacher(server) {
  const teacher = new Device(server);
  const { id } = (await teacher.ask('signUp', { token: teacher.token })).teacher;
  const request = (name, more = {}) => teacher.ask(name, { key: teacher.token, ...more });
  return Object.assign(teacher, { id, request });
}

/** Ana is in Red and Ben in Blue, each on their own phone, with homework for both. */
export async function newClass(server, classId = '7a') {
  const teacher = await newTeacher(server);
  const ask = (name, more = {}) => teacher.request(name, { classId, ...more });
  await ask('createClass', {
    name: '7A',
    pupils: [pupilOf('ana', 'Ana', 'Red'), pupilOf('ben', 'Ben', 'Blue')],
  });
  const set = async (id, more = {}) =>
    (await ask('setWork', { work: [workOf(id, { entries: ENTRIES, ...more })] })).assignments[0]
      .code;
  const { cards } = await ask('cards');
  const [ana, ben] = [await withCard(server, cards.ana), await withCard(server, cards.ben)];
  const marks = async () => inShort(await markbookIn(teacher, classId, server.clock.now));
  return { teacher, ask, set, cards, ana, ben, marks, code: await set('week-1') };
}

export async function withCard(server, card) {
  const device = new Device(server);
  await device.ask('signInPupil', { card, token: device.token });
  return device;
}
