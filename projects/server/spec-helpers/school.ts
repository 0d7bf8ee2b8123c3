import { once } from 'node:events';
import { newToken, SOCKET_PATH } from 'guess-the-word/classroom';
import { builtInVariants } from 'guess-the-word/variants';
import { io } from 'socket.io-client';
import { listWith } from '../../classroom/spec-helpers/classroom';
import { createClassServer, Store } from '../index';

export const toClose = [];
jest.setTimeout(60_000);
afterEach(async () => {
  for (const close of toClose.splice(0).reverse()) await close();
});

export async function startServer(database = ':memory:', options = {}) {
  const [store, faults, clock] = [await Store.open(database), [], { now: Date.now(), ahead: 0 }];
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
  toClose.push(server.close);
  await once(server.http.listen(0, '127.0.0.1'), 'listening');
  return { port: server.http.address().port, store, faults, clock };
}

/** One page or phone. It keeps every frame that it is sent. */
export class Device {
  socket;
  frames = [];
  token = newToken();
  code;
  view;

  constructor({ port }, options = {}) {
    const [path, transports] = [`/${SOCKET_PATH}`, ['websocket']];
    const usual = { path, transports, forceNew: true, reconnection: false };
    this.socket = io(`http://127.0.0.1:${port}`, { ...usual, ...options });
    this.socket.io.engine.on('data', (frame) => this.frames.push(String(frame)));
    this.socket.onAny((name, view) => name !== 'gone' && this.take({ view }));
    toClose.push(() => this.socket.close());
  }

  take(reply) {
    if (reply.view && reply.view.revision >= (this.view?.revision ?? 0)) this.view = reply.view;
    return reply;
  }

  ask = async (name, request) => this.take(await this.socket.emitWithAck(name, request));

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

  async until(isSo) {
    while (!this.view || !isSo(this.view)) await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
