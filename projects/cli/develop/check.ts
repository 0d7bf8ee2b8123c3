import { conformanceChecks } from 'guess-the-word/testing';
import { withPlugins } from '../plugins';
import { wrap } from '../terminal/layout';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { CheckFailed, messageOf } from '../usage-error';

/** `hangman check`: every conformance check on one plug-in. */
export async function check(path: string, { json }: { json?: boolean }, terminal: Terminal) {
  const [variant] = await withPlugins([], [path], terminal);
  const { out } = terminal;
  const checks = [];
  for (const { name, run } of conformanceChecks) {
    const failure = await run(variant!).then(() => null, messageOf);
    checks.push({ name, failure });
    if (json) continue;
    out.print([failure ? styled('red', '✕') : styled('green', '✓'), ` ${name}`]);
    if (failure) out.printAll(wrap(failure, out.width, 'red'));
  }
  if (json) out.printJson({ checks });
  if (checks.some(({ failure }) => failure)) throw new CheckFailed();
}
