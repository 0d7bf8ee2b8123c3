// `npm start`: Angular's development server, with a class server behind it.
// `--lan` opens it to the room. Other flags go to `ng serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { inEnglish } from 'guess-the-word/engine';
import { createClassServer, siteUrls } from 'guess-the-word/server';
import { builtInVariants } from 'guess-the-word/variants';
import { valuesOf } from '../projects/cli/command-line/arguments';
import { openStore } from '../projects/cli/serve/database';
import { STOP_SIGNALS } from '../projects/cli/serve/serve';

const flags = process.argv.slice(2).map((flag) => (flag === '--lan' ? '--host=0.0.0.0' : flag));
const address = (valuesOf('host', flags).at(-1) ?? 'localhost').replace('localhost', '127.0.0.1');
const port = Number(valuesOf('port', flags).at(-1) ?? 4200);

const store = await openStore(undefined, process.env, (why) => console.warn(inEnglish(why)));
const classes =
  store &&
  (await createClassServer({
    store,
    variants: builtInVariants,
    site: (_, response) => response.writeHead(404).end(),
    reach() {
      const [elsewhere = null] = siteUrls({ address, port }).elsewhere;
      return { address: elsewhere, isLocalOnly: elsewhere === null };
    },
    report: console.error,
  }));
if (classes) await once(classes.http.listen(0, '127.0.0.1'), 'listening');

const ng = createRequire(import.meta.url).resolve('@angular/cli/bin/ng.js');
const proxy = classes ? ['--proxy-config=scripts/start/proxy.mjs'] : [];
const CLASS_SERVER = classes
  ? `http://127.0.0.1:${(classes.http.address() as AddressInfo).port}`
  : '';
const child = spawn(process.execPath, [ng, 'serve', ...proxy, ...flags], {
  stdio: 'inherit',
  env: { ...process.env, CLASS_SERVER },
});
for (const signal of ['SIGINT', ...STOP_SIGNALS]) process.on(signal, () => child.kill());
const [status] = await once(child, 'exit');
await classes?.close();
process.exit(status ?? 0);
