import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Variant } from 'guess-the-word/engine';
import { createClassServer, siteUrls, staticSite } from 'guess-the-word/server';
import { builtInVariants } from 'guess-the-word/variants';
import { siteIn } from '../command-line/site-url';
import { pluginFiles, withPlugins } from '../plugins';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { drawAddresses } from './addresses';
import { openStore } from './database';
import { messages as m } from './messages';
import { servedPlugins, trace } from './plugin-files';

interface ServeFlags {
  port: number;
  lan?: boolean;
  host?: string;
  database?: string;
  url?: string;
  trustProxy?: boolean;
  passphrase?: string;
  keepDays: number;
  plugin?: string[];
}

/** Besides Ctrl+C: systemd's, a closed terminal's, Ctrl+\ and Ctrl+Break. */
export const STOP_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;
const REPEAT_MILLISECONDS = 60_000;

/** Serves the built web app and class games, until it is told to stop. */
export async function serve(flags: ServeFlags, terminal: Terminal): Promise<void> {
  const { runtime, out, say } = terminal;
  if (!existsSync(join(runtime.appFolder, 'index.html'))) throw new UsageError(m.notBuilt);
  const plugins = pluginFiles(flags.plugin ?? []);
  const variants = await withSoundPlugins(plugins, terminal);
  const site = staticSite(runtime.appFolder, servedPlugins(plugins, runtime.appFolder));
  const address = flags.host || (flags.lan ? '0.0.0.0' : '127.0.0.1');
  const warn = seldom(terminal);

  const reach = () => siteUrls(http.address() as AddressInfo);
  const store = await openStore(flags.database, runtime.env, (why) => terminal.warn(why));
  const classes =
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
      passphrase: flags.passphrase ?? runtime.env['HANGMAN_PASSPHRASE'],
      keepsDays: flags.keepDays,
      report: (error) => warn(messageOf(error)),
      onForeignPage: () => warn(say(m.foreignPage)),
    }));
  const http: Server = classes?.http ?? createServer(site);

  let stop!: () => void;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  runtime.onInterrupt(stop);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await listen(http, flags.port, address);
    // Such as too many open connections, which is no reason to stop.
    http.on('error', (error) => warn(error.message));
    out.printAll(drawAddresses(reach(), flags, terminal));
    await stopped;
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

/** A lost database fails every move, and is one piece of news. */
function seldom(terminal: Terminal): (warning: string) => void {
  const recent = new Set<string>();
  return (warning) => {
    if (recent.has(warning)) return;
    recent.add(warning);
    setTimeout(() => recent.delete(warning), REPEAT_MILLISECONDS).unref();
    terminal.warn(warning);
  };
}

/** A faulty plug-in is served all the same: it can be mended meanwhile, and the other games play. */
async function withSoundPlugins(plugins: readonly string[], terminal: Terminal) {
  let variants: readonly Variant[] = builtInVariants;
  for (const path of plugins) {
    for (const name of (await trace(path)).outside) {
      terminal.warn(m.importNotServed({ path, name }));
    }
    try {
      variants = await withPlugins(variants, [path], terminal);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      terminal.warn(...error.sentences);
    }
  }
  return variants;
}
