// The set-up of docs/server.md, for real: nginx with HTTPS and a sub-path, and two processes on PostgreSQL.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Client } from 'pg';
import { button, currentWord, pasteWords, PETS } from './support/class';
import { expectState, key } from './support/game';
import { joinAs, LAPTOP, ServedClass } from './support/live';
import { freePort } from './support/other-browsers';
import { expect, test } from './support/test';

const POSTGRES = process.env['TEST_POSTGRES'];
const EXAMPLE = readFileSync('deploy/nginx.conf', 'utf8');

async function newDatabase() {
  const [name, client] = [`test_${randomUUID().replaceAll('-', '')}`, new Client(POSTGRES)];
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(`/${name}`, POSTGRES).href;
}

/** Only the ports and the certificate's folder differ from the example. */
function startNginx(folder, port, processes) {
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = EXAMPLE.replace(/:808(\d)/g, (_, at) => `:${new URL(processes[at].url).port}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/games', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const whole = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`;
  writeFileSync(`${folder}/nginx.conf`, whole);
  const env = { PATH: `${process.env['PATH']}:/usr/sbin` };
  return spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env,
    stdio: 'inherit',
  });
}

test('the docs show the file that is run here', () => {
  expect(readFileSync('docs/server.md', 'utf8')).toContain(EXAMPLE);
});

test('a room plays through nginx, with a phone that can only poll, and outlives a process', async ({
  browser,
}, { outputDir }) => {
  test.skip(!POSTGRES && !process.env['CI'], 'Run it under .ci/with-postgres.');
  mkdirSync(outputDir, { recursive: true });
  const [database, port] = [await newDatabase(), await freePort()];
  const baseURL = `https://127.0.0.1:${port}/words/`;
  const processes = [new ServedClass(outputDir), new ServedClass(outputDir)];
  for (const one of processes)
    await one.start('--database', database, '--url', baseURL, '--trust-proxy', '--metrics');
  const nginx = startNginx(outputDir, port, processes);
  const open = (options = {}) => browser.newPage({ baseURL, ignoreHTTPSErrors: true, ...options });
  const pages = [await open(LAPTOP), await open(), await open()];
  const [teacher, ana, ben] = pages;
  try {
    await expect(async () =>
      expect((await teacher.request.get('healthz')).status()).toBe(200),
    ).toPass();
    expect((await teacher.request.get('metrics')).status()).toBe(404);

    await teacher.goto('#/class/set');
    await pasteWords(teacher, PETS, 'Pets');
    await teacher.getByLabel('Live room').check();
    await button(teacher, 'Open the room').click();
    await expect(teacher).toHaveURL(/#\/live\/\w{6}$/);
    const join = teacher.url().replace('live', 'join');

    const transports = new Set();
    ben.on('request', (request) =>
      transports.add(new URL(request.url()).searchParams.get('transport')),
    );
    await ben.routeWebSocket(/./, (socket) => socket.close());
    await joinAs(ana, 'Ana', join);
    await joinAs(ben, 'Ben', join);
    await expect(teacher.locator('app-lobby li')).toHaveCount(2);
    await button(teacher, 'Start').click();
    const [first, ...rest] = (await currentWord(ben, PETS)).toUpperCase();
    for (const page of [ana, ben]) {
      await key(page, first).click();
      await expect(key(page, first)).toHaveAccessibleName(/hit/);
    }
    expect(transports).toContain('polling');

    const hasMoves = async ({ url }) =>
      (await (await fetch(`${url}metrics`)).text()).includes('request="move"');
    const used = await Promise.all(processes.map(hasMoves));
    expect(used.filter(Boolean)).toHaveLength(1);
    await processes[used.indexOf(true)].kill();
    for (const page of [ana, ben]) {
      for (const letter of rest) await key(page, letter).click();
      await expectState(page, 'won');
    }
    await expect(teacher.getByText('2 pupils solved it')).toBeVisible();
  } finally {
    for (const page of pages) await page.context().close();
    nginx.kill();
    for (const one of processes) await one.kill();
  }
});
