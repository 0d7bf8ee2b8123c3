// The server under test, in a process of its own: `echo`, or the path of a database.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SOCKET_PATH } from 'guess-the-word/classroom';
import { createClassServer, Store } from 'guess-the-word/server';
import { spelling, wordList } from 'guess-the-word/variants';
import { Server } from 'socket.io';

function echoServer() {
  const http = createServer();
  new Server(http, { path: `/${SOCKET_PATH}` }).on('connection', (socket) =>
    socket.on('move', (request, reply) => reply(request)),
  );
  return http;
}

async function classServer(database: string) {
  const { http } = await createClassServer({
    store: await Store.open(database),
    variants: [wordList, spelling],
    site: (_, response) => response.end(),
    reach: () => ({ address: null, isLocalOnly: true }),
    report: console.error,
  });
  return http;
}

const database = process.argv[2]!;
(database === 'echo' ? Promise.resolve(echoServer()) : classServer(database)).then((http) =>
  http.listen(0, '127.0.0.1', () => process.send!((http.address() as AddressInfo).port)),
);

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send!({ microseconds: userCPUTime + systemCPUTime, megabytes: maxRSS / 1000 });
});
