import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { POLICY } from '../../projects/server/static-site';

const SUB_PATH = '/school/games/';
/** The host has pages of its own, beside the game's folder and inside it. */
const OTHER_PAGE = '<!doctype html><link rel="icon" href="data:,"><h1>Homework</h1>';

/** Serves the production build as a strict static host would: under a sub-path, with no rewrites. */
export async function serveSite(folder = 'dist/app') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.endsWith('/homework/')) {
      return void response.setHeader('Content-Type', 'text/html').end(OTHER_PAGE);
    }
    response.setHeader('Content-Security-Policy', POLICY);
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
