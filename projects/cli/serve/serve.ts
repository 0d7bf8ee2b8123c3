import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Variant } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';
import { pluginFiles, withPlugins } from '../plugins';
import { highlight } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { messages as m } from './messages';
import { servedPlugins, trace } from './plugin-files';
import { staticSite } from './static-site';

const ADDRESS = '127.0.0.1';

/** Serves the built web app to this computer alone, until Ctrl+C. */
export async function serve(
  { port, plugin = [] }: { port: number; plugin?: string[] },
  terminal: Terminal,
): Promise<void> {
  const { host, out, say } = terminal;
  if (!existsSync(join(host.appFolder, 'index.html'))) throw new UsageError(m.notBuilt);
  const plugins = pluginFiles(plugin);
  await warnOfFaults(plugins, terminal);

  const server = createServer(staticSite(host.appFolder, servedPlugins(plugins, host.appFolder)));
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new UsageError(m.portInUse({ port }));
    if (code === 'EACCES') throw new UsageError(m.portForbidden({ port }));
    throw new UsageError(m.portFailed({ port, cause: messageOf(error) }));
  }

  // Such as too many open connections, which is no reason to stop.
  server.on('error', (error) => terminal.warn(error.message));
  host.onInterrupt(() => server.close().closeAllConnections());
  const url = `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`;
  out.print(highlight(say(m.address({ url })), url, ['bold', 'cyan']));
  await new Promise((resolve) => server.on('close', resolve));
}

/** A faulty plug-in is served all the same: it can be mended meanwhile, and the other games play. */
async function warnOfFaults(plugins: readonly string[], terminal: Terminal): Promise<void> {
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
}
