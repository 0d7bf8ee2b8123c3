import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { toClose } from './school';

/** Passes connections on to a port on loopback, except those whose first bytes it swallows. */
export async function startRelay(target, swallows = () => false) {
  const sockets = [];
  const keep = (socket) => (sockets.push(socket.on('error', () => undefined)), socket);
  const server = createServer({ allowHalfOpen: true }, (near) =>
    keep(near).once('data', (first) => {
      if (swallows(String(first))) return;
      const far = keep(connect(target, '127.0.0.1'));
      far.write(first);
      near.pipe(far).pipe(near);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  toClose.push(() => [server.close(), ...sockets.map((socket) => socket.destroy())]);
  /** The connections so far stay open, and pass nothing on. */
  const silence = () => sockets.forEach((socket) => socket.unpipe().pause());
  return { port: server.address().port, silence };
}
