import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Variant } from 'guess-the-word/engine';
import {
  createClassServer,
  faultForLog,
  siteUrls,
  staticSite,
  type ClassServer,
} from 'guess-the-word/server';
import { builtInVariants } from 'guess-the-word/variants';
import { version } from '../../../package.json';
import { siteIn } from '../command-line/site-url';
import { pluginFiles, withPlugins } from '../plugins';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { drawAddresses } from './addresses';
import { openStore } from './database';
import { createLog } from './log';
import { messages as m } from './messages';
import { followPlugins, servedPlugins, trace } from './plugin-files';

interface ServeFlags {
  port: number;
  lan?: boolean;
  host?: string;
  database?: string;
  url?: string;
  trustProxy?: boolean;
  passphrase?: string;
  keepDays: number;
  backupDays: number;
  contact?: string;
  metrics?: boolean;
  quiet?: boolean;
  plugin?: string[];
}

/** Besides Ctrl+C: systemd's, a closed terminal's, Ctrl+\ and Ctrl+Break. */
export const STOP_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/** Serves the built web app and class games, until it is told to stop. */
export async function serve(flags: ServeFlags, terminal: Terminal): Promise<void> {
  const { runtime, out, say } = terminal;
  if (!existsSync(join(runtime.appFolder, 'index.html'))) throw new UsageError(m.notBuilt);
  const plugins = pluginFiles(flags.plugin ?? []);
  const variants = await withSoundPlugins(plugins, terminal);
  const address = flags.host || (flags.lan ? '0.0.0.0' : '127.0.0.1');
  const log = createLog(terminal, flags.quiet);
  const isDeveloping = plugins.length > 0 && address === '127.0.0.1' && !flags.url;
  const reload = async (edition: string) =>
    classes?.setVariants(await withSoundPlugins(plugins, terminal, edition));
  const edition = isDeveloping ? await followPlugins(plugins, reload) : undefined;
  const site = staticSite(runtime.appFolder, servedPlugins(plugins, runtime.appFolder, edition));

  const reach = () => siteUrls(http.address() as AddressInfo);
  const store = await openStore(flags.database, runtime.env, (why) => terminal.warn(why));
  const classes: ClassServer | null =
    store &&
    (await createClassServer({
      store,
      variants,
      site,
      reach() {
        const address = flags.url ?? reach().elsewhere[0] ?? null;
        return { address, isLocalOnly: address === null };
      },
      publicUrl: flags.url ?? siteIn(address),
      isBehindProxy: flags.trustProxy,
      passphrase: flags.passphrase,
      keepsDays: flags.keepDays,
      backupDays: flags.backupDays,
      contact: flags.contact,
      hasMetrics: flags.metrics,
      log: log.info,
      report: (error) => log.error('fault', faultForLog(error)),
      onForeignPage: () => log.error('foreign-page', { advice: say(m.foreignPage) }),
    }));
  const http: Server =
    classes?.http ??
    createServer((request, response) =>
      request.url === '/healthz' ? response.writeHead(503).end() : site(request, response),
    );

  let stop!: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  runtime.onInterrupt(stop);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await listen(http, flags.port, address);
    // Such as too many open connections, which is no reason to stop.
    http.on('error', (error) => log.error('fault', faultForLog(error)));
    out.printAll(drawAddresses(reach(), flags, terminal));
    log.info('started', { version, port: (http.address() as AddressInfo).port });
    await stopped;
    log.info('stopping');
  } finally {
    await (classes ? classes.close() : http.close().closeAllConnections());
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

async function listen(http: Server, port: number, host: string): Promise<void> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new UsageError(m.portInUse({ port }));
    if (code === 'EACCES') throw new UsageError(m.portForbidden({ port }));
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
      throw new UsageError(m.hostUnknown({ host }));
    }
    throw new UsageError(m.portFailed({ port, cause: messageOf(error) }));
  }
}

/** A faulty plug-in is served all the same: it can be mended meanwhile, and the other games play. */
async function withSoundPlugins(plugins: readonly string[], terminal: Terminal, edition = '') {
  let variants: readonly Variant[] = builtInVariants;
  for (const path of plugins) {
    for (const name of (await trace(path)).outside) {
      terminal.warn(m.importNotServed({ path, name }));
    }
    try {
      variants = await withPlugins(variants, [path], terminal, edition);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      terminal.warn(...error.sentences);
    }
  }
  return variants;
}
