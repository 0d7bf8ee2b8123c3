import { posix } from 'node:path';
import type { Defined } from './english';

type Sources = ReadonlyMap<string, string>;

/**
 * The ids that no code refers to. A message is used if a file that can reach it names it (`m.title`),
 * or picks from its area by a code (`m[code]`) that is spelled out somewhere.
 */
export function unusedMessages(defined: readonly Defined[], sources: Sources): string[] {
  const code = [...sources].flatMap(([path, text]) => (path.endsWith('/messages.ts') ? [] : text));
  const everywhere = code.join('\n');
  const files = new Set(defined.flatMap(({ file }) => file ?? []));
  return [...files].flatMap((file) => {
    const users = usersOf(file, sources) ?? everywhere;
    const isIndexed = /(\bm|[mM]essages|[tT]exts?|[nN]ames)\[/.test(users);
    const isUsed = (key: string) =>
      new RegExp(`\\.${key}\\b|'${key}'|const \\{[^}]*\\b${key}\\b[^}]*\\} =`).test(users) ||
      (isIndexed && new RegExp(`'${key}'|\\b${key}\\??:`).test(everywhere));
    return defined.flatMap((each) => (each.file === file && !isUsed(each.key!) ? each.id : []));
  });
}

/** The files that import a module, with their templates. If one passes it on, any file may use it. */
function usersOf(file: string, sources: Sources): string | undefined {
  const users = [];
  for (const [path, text] of sources) {
    for (const [, verb, from] of text.matchAll(/^(import|export) [^;]*?from '(\.[^']*)'/gm)) {
      if (`${posix.join(posix.dirname(path), from!)}.ts` !== file) continue;
      if (verb === 'export') return undefined;
      users.push(text, sources.get(path.replace(/\.ts$/, '.html')) ?? '');
    }
  }
  return users.join('\n');
}
