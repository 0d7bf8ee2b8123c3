import { delimiter } from 'node:path';
import { Argument, type Command } from 'commander';
import type { Text } from 'guess-the-word/engine';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { passphraseFlag } from './class-commands';
import { Flag } from './flag';
import { jsonFlag, pluginFlag } from './flags';
import { messages as m } from './messages';
import { siteIn } from './site-url';

export const ADMIN_ACTIONS = [
  'teachers',
  'classes',
  'new-phrase',
  'export-pupil',
  'erase-pupil',
  'delete-game',
  'backup',
  'restore',
] as const;

const databaseFlag = () => new Flag('--database <place>', m.databaseFlag);

const serveFlags = () => [
  new Flag('--port <n>', m.portFlag).wholeNumber(0, 65535).byDefault(8080),
  new Flag('--lan', m.lanFlag),
  new Flag('--host <address>', m.hostFlag),
  databaseFlag(),
  new Flag('--url <url>', m.urlFlag).accepting(m.mustBeUrl, siteIn),
  new Flag('--trust-proxy', m.trustProxyFlag),
  passphraseFlag(),
  new Flag('--keep-days <n>', m.keepDaysFlag).wholeNumber(1, 3650).byDefault(400),
  new Flag('--backup-days <n>', m.backupDaysFlag).wholeNumber(0, 3650).byDefault(7),
  new Flag('--contact <text>', m.contactFlag),
  new Flag('--metrics', m.metricsFlag),
  new Flag('--quiet', m.quietFlag),
  pluginFlag(),
];

export function addServerCommands(
  command: (name: string, meaning: Text, flags: Flag[]) => Command,
  terminal: Terminal,
): void {
  command('serve', m.aboutServe, serveFlags()).action(async (flags, serving: Command) => {
    for (const flag of serveFlags()) {
      const name = flag.attributeName();
      if (serving.getOptionValueSource(name) !== 'cli')
        flags[name] = fromEnvironment(flag, terminal) ?? flags[name];
    }
    await (await import('../serve/serve')).serve(flags, terminal);
  });

  command('admin', m.aboutAdmin, [databaseFlag(), new Flag('--yes', m.yesFlag), jsonFlag()])
    .addArgument(new Argument('<action>').choices(ADMIN_ACTIONS))
    .argument('[subject]')
    .action(async (action, subject, flags) =>
      (await import('../serve/admin')).admin(action, subject, flags, terminal),
    );
}

/** `--keep-days` is `HANGMAN_KEEP_DAYS`. Commander's own way would take `false` for yes. */
function fromEnvironment(flag: Flag, { runtime }: Terminal): unknown {
  const variable = `HANGMAN_${flag.name().toUpperCase().replaceAll('-', '_')}`;
  const value = runtime.env[variable];
  if (!value) return undefined;
  if (flag.isRepeatable) return value.split(delimiter);
  if (flag.required) return flag.parseArg ? flag.parseArg(value, undefined) : value;
  if (/^(1|true|yes|on|0|false|no|off)$/i.test(value)) return /^(1|true|yes|on)$/i.test(value);
  throw new UsageError(
    m.invalidValue({ flag: variable, value }),
    m.allowedChoices({ choices: 'true, false' }),
  );
}
