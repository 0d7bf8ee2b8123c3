import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { classic } from 'guess-the-word/variants';
import { hangman, newFolder, recorder } from '../spec-helpers/hangman';

let folder;
let stop;
beforeEach(() => {
  folder = newFolder();
  write('app/index.html', '<h1>Game</h1>');
});
afterEach(() => stop?.());

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  return join(folder, path);
}

async function serve(flags = [], changes = {}) {
  const [stdout, stderr] = [recorder(), recorder()];
  const host = {
    appFolder: join(folder, 'app'),
    stdout,
    stderr,
    onInterrupt: (end) => (stop = end),
  };
  const ended = hangman(['serve', '--port', '0', ...flags], [], { ...host, ...changes });
  await once(stdout, 'text');
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(stdout.text);
  return { get: (path, init) => fetch(url + path, init), port, ended, err: stderr.text };
}

test('it serves the app folder alone, refuses a port in use and stops on Ctrl+C', async () => {
  write('beside.txt', 'private');
  const { get, port, ended } = await serve();
  const page = await get('?a=1');
  expect(page.headers.get('content-type')).toContain('text/html');
  expect(await page.text()).toBe('<h1>Game</h1>');
  expect((await get('', { headers: { 'If-None-Match': page.headers.get('etag') } })).status).toBe(
    304,
  );
  for (const path of ['..%2Fbeside.txt', '%', '%00', 'missing.js']) {
    expect((await get(path)).status).toBe(404);
  }
  expect((await get('', { method: 'POST' })).status).toBe(405);
  expect(
    await hangman(`serve --port ${port}`, [], { appFolder: join(folder, 'app') }),
  ).toMatchObject({
    status: 2,
    err: expect.stringContaining(`port ${port}: it is in use`),
  });
  stop();
  expect((await ended).status).toBe(0);
});

test('it compresses, and knows its tag in any form', async () => {
  const script = 'let word = "dog";\n'.repeat(1000);
  write('app/main.js', script);
  const { get } = await serve();
  const sent = await get('main.js', { headers: { 'Accept-Encoding': 'gzip' } });
  expect([sent.headers.get('content-encoding'), await sent.text()]).toEqual(['gzip', script]);
  const strong = sent.headers.get('etag').replace('W/', '');
  for (const tag of [strong, `W/${strong}`, `"other", W/${strong}`]) {
    expect((await get('main.js', { headers: { 'If-None-Match': tag } })).status).toBe(304);
  }
  expect((await get('main.js', { headers: { 'If-None-Match': '"other"' } })).status).toBe(200);
});

test('its policy is the page’s own, which lets other sites frame it', async () => {
  const policy = (await (await serve()).get('')).headers.get('content-security-policy');
  expect(readFileSync('src/index.html', 'utf8')).toContain(`content="${policy}"`);
  expect(policy).not.toContain('frame-ancestors');
});

test('it outlives a backward range, a removed file and a rebuild', async () => {
  const script = write('app/main.js', 'old');
  const { get } = await serve();
  expect(await (await get('main.js', { headers: { Range: 'bytes=10-5' } })).text()).toBe('old');
  rmSync(script);
  expect((await get('main.js')).status).toBe(404);
  write('app/main.js', 'new and longer');
  expect(await (await get('main.js')).text()).toBe('new and longer');
});

describe('--plugin', () => {
  const importModule = async () => ({ default: { ...classic, id: 'mine' } });

  test('joins the site’s list, and is served with what it imports and nothing else', async () => {
    write('app/plugins.json', '["old.mjs"]');
    write('mine/lib/a.mjs', `export const words = () => import('../words.mjs');`);
    for (const name of ['mine/words.mjs', 'mine/notes.mjs', 'shared.mjs']) write(name, '');
    const source = `import './lib/a.mjs'; import '../shared.mjs'; // import './notes.mjs';`;
    const { get, err } = await serve(['--plugin', write('mine/my #1.mjs', source)], {
      importModule,
    });

    const [old, address] = await (await get('plugins.json')).json();
    expect(old).toBe('old.mjs');
    const module = await get(address);
    expect(module.headers.get('content-type')).toContain('javascript');
    expect(await module.text()).toBe(source);
    const statusOf = async (name) => (await get(`${dirname(address)}/${name}`)).status;
    const names = ['lib/a.mjs', 'words.mjs', 'notes.mjs', '../shared.mjs', '..%2Fshared.mjs'];
    expect(await Promise.all(names.map(statusOf))).toEqual([200, 200, 404, 404, 404]);
    expect(err).toContain('imports “../shared.mjs”');
  });

  test('a faulty one is named, and the site is served all the same', async () => {
    const path = write('broken.mjs', 'export default {');
    const { get, err } = await serve(['--plugin', path], { importModule: async () => ({}) });
    expect(err).toContain(`warning: The plug-in “${path}” cannot be used.`);
    expect((await get('')).status).toBe(200);
  });
});

test('each flag has a variable, which the flag itself overrides, and the log is JSON lines', async () => {
  const variables = {
    HANGMAN_KEEP_DAYS: '90',
    HANGMAN_PORT: '1',
    HANGMAN_LAN: 'false',
    HANGMAN_METRICS: 'yes',
    HANGMAN_CONTACT: 'The office',
  };
  const env = { ...variables, HANGMAN_HOME: folder };
  const { get, err } = await serve([], { env });
  expect(await (await get('server.json')).json()).toMatchObject({
    keepsDays: 90,
    backupDays: 7,
    contact: 'The office',
    isLocalOnly: true,
  });
  expect((await get('metrics')).status).toBe(200);
  expect(JSON.parse(err)).toMatchObject({ level: 'info', event: 'started' });
  for (const wrong of [{ HANGMAN_KEEP_DAYS: 'ever' }, { HANGMAN_LAN: 'maybe' }]) {
    expect((await hangman('serve', [], { env: { ...env, ...wrong } })).err).toMatch(/ever|maybe/);
  }
});
