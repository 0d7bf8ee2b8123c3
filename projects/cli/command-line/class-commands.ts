import { Argument, type Command } from 'commander';
import { isDay, type Text, type Variant } from 'guess-the-word/engine';
import type { Terminal } from '../terminal/terminal';
import { Flag } from './flag';
import { jsonFlag, listFlags, markingFlags, pluginFlag } from './flags';
import { messages as m } from './messages';
import { siteIn } from './site-url';

/** In local time. A day alone lasts to its end. */
function timeIn(typed: string): number | undefined {
  const [, day = '', time = '23:59:59'] =
    /^(.{10})(?:[T ](\d\d:\d\d.*))?$/.exec(typed.trim()) ?? [];
  return (isDay(day) && Date.parse(`${day}T${time}`)) || undefined;
}

const serverFlag = () => new Flag('--server <url>', m.serverFlag).accepting(m.mustBeUrl, siteIn);
const keyFlag = () => new Flag('--key <key>', m.keyFlag);
export const passphraseFlag = () => new Flag('--passphrase <text>', m.passphraseFlag);

export function addClassCommands(
  command: (name: string, meaning: Text, flags: Flag[]) => Command,
  variants: readonly Variant[],
  terminal: Terminal,
): void {
  command('class', m.aboutClass, [
    serverFlag(),
    keyFlag(),
    new Flag('--register <path>', m.registerFlag),
    passphraseFlag(),
    jsonFlag(),
  ])
    .addArgument(new Argument('<action>').choices(['create', 'marks']))
    .argument('<name|id>')
    .action(async (action: 'create' | 'marks', subject, flags) => {
      const { createClass, showMarks } = await import('../class/class');
      await (action === 'create' ? createClass : showMarks)(subject, flags, terminal);
    });

  command('assign', m.aboutAssign, [
    serverFlag(),
    new Flag('--class <id>', m.classFlag),
    new Flag('--test', m.testFlag),
    new Flag('--group <name>', m.groupFlag).repeatable(),
    keyFlag(),
    new Flag('--variant <id>', m.variantFlag),
    new Flag('--lives <n>', m.livesFlag).wholeNumber(1, 15),
    new Flag('--title <text>', m.titleFlag),
    new Flag('--hint-on-request', m.hintOnRequestFlag),
    ...markingFlags(),
    new Flag('--closes <time>', m.closesFlag).accepting(m.mustBeTime, timeIn),
    passphraseFlag(),
    jsonFlag(),
    ...listFlags(),
  ]).action(async (flags) => (await import('../class/assign')).assign(flags, terminal));

  command('join', m.aboutJoin, [
    serverFlag(),
    new Flag('--name <text>', m.nameFlag),
    new Flag('--card <card>', m.cardFlag),
    new Flag('--claim', m.claimFlag),
    pluginFlag(),
    jsonFlag(),
  ])
    .argument('<code>')
    .action(async (code, flags) =>
      (await import('../class/join')).join(code, variants, flags, terminal),
    );

  command('results', m.aboutResults, [
    serverFlag(),
    keyFlag(),
    new Flag('--allow <number>', m.allowFlag),
    new Flag('--close', m.closeFlag),
    new Flag('--delete', m.deleteFlag),
    new Flag('--restore', m.restoreFlag),
    new Flag('--erase', m.eraseFlag),
    jsonFlag(),
  ])
    .argument('<code>')
    .action(async (code, flags) =>
      (await import('../class/results')).results(code, flags, terminal),
    );
}
