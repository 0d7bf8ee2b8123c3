import { hash } from 'node:crypto';

import { readFile } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import type { ExtraFiles } from 'guess-the-word/server';

const LIST = 'plugins.json';
// Each plug-in has a folder of its own on the site, so that files with one name do not meet.
const ADDRESS = /^served-plugins\/(\d+)\/(.+)$/s;
const addressOf = (plugin: string, index: number) =>
  `served-plugins/${index}/${encodeURIComponent(basename(plugin))}`;

/** Adds plug-ins to a site's list, and serves each with the files that it imports, and no others. */
export function servedPlugins(
  plugins: readonly string[],
  siteFolder: string,
  edition?: () => Promise<string>,
): ExtraFiles {
  return async (path) => {
    if (path === 'served-plugins/edition') return edition?.() ?? '';
    if (path === LIST) {
      return JSON.stringify([...(await listOf(siteFolder)), ...plugins.map(addressOf)]);
    }
    const [, index, name] = ADDRESS.exec(path) ?? [];
    const plugin = plugins[Number(index)];
    // Traced for each request, so that an edit shows at the next reload.
    return plugin === undefined ? undefined : (await trace(plugin)).files.get(name!);
  };
}

/** Gives a text that changes with any of the plug-ins' files, once `onChange` has taken them up. */
export async function followPlugins(
  plugins: readonly string[],
  onChange: (edition: string) => Promise<void>,
) {
  async function read(): Promise<string> {
    const traced = await Promise.all(plugins.map(trace));
    return hash('sha1', Buffer.concat(traced.flatMap(({ files }) => [...files.values()])));
  }
  let known = await read();
  return async () => {
    const edition = await read();
    if (edition !== known) await onChange((known = edition));
    return edition;
  };
}

const listOf = (siteFolder: string): Promise<unknown[]> =>
  readFile(join(siteFolder, LIST), 'utf8').then(JSON.parse, () => []);

/** The files that a plug-in needs, by their paths from its folder, and its imports from elsewhere. */
export async function trace(plugin: string) {
  const files = new Map<string, Buffer>();
  const outside: string[] = [];
  // A set's iterator also visits what is added on the way.
  const names = new Set([basename(plugin)]);
  for (const name of names) {
    const content = await readFile(join(dirname(plugin), name)).catch(() => null);
    if (!content) continue;
    files.set(name, content);
    for (const imported of await importsOf(content.toString())) {
      const target = posix.join(posix.dirname(name), imported.replace(/[?#].*/s, ''));
      if (/^\.\.?\//.test(imported) && !target.startsWith('../')) names.add(target);
      else outside.push(imported);
    }
  }
  return { files, outside };
}

async function importsOf(source: string): Promise<string[]> {
  await init;
  try {
    return parse(source)[0].flatMap(({ n: name }) => name ?? []);
  } catch {
    // The page reports the syntax error, which it can do only if the file is served.
    return [];
  }
}
