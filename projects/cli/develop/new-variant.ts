// `hangman new`: a folder with a variant that runs, its types and its spec.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { builtInVariants } from 'guess-the-word/variants';
import { table } from '../terminal/layout';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messageOf, UsageError } from '../usage-error';
import { messages as m } from './messages';
import { starterFiles } from './starter-files';

export function newVariant(folder: string, { runtime, out, say }: Terminal): void {
  const id = basename(folder);
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id)) throw new UsageError(m.badName({ name: id }));
  if (builtInVariants.some((one) => one.id === id)) throw new UsageError(m.idTaken({ name: id }));
  if (existsSync(folder)) throw new UsageError(m.exists({ path: folder }));
  const libraries = resolve(runtime.appFolder, '../lib').replaceAll('\\', '/');
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(starterFiles(id, libraries)))
      writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new UsageError(m.notWritten({ path: folder, cause: messageOf(error) }));
  }

  const file = `${id}.mjs`;
  const steps = [
    [`hangman play ${id} --plugin ${file}`, m.toPlay],
    [`hangman serve --plugin ${file}`, m.toServe],
    [`hangman check ${file}`, m.toCheck],
    ['npm install && npm test', m.toTest],
  ] as const;
  out.printAll([
    say(m.written({ path: join(folder, file) })),
    '',
    styled('bold', `cd ${folder}`),
    ...table(
      steps.map(([command, about]) => [styled('bold', command), styled('dim', `# ${say(about)}`)]),
      2,
    ),
  ]);
}
