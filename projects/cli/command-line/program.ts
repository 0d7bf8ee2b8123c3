// The commands and their flags, with help and errors in the language of the interface.
import { CommanderError, type Command } from 'commander';
import { type Text, type Variant } from 'guess-the-word/engine';
import { version } from '../../../package.json';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { addClassCommands } from './class-commands';
import { Flag } from './flag';
import { exactFlag, jsonFlag, listFlags, livesFlag, pluginFlag, readingFlags } from './flags';
import { messages as m } from './messages';
import { addServerCommands } from './server-commands';
import { addPlay } from './play-command';
import { WordedCommand } from './worded-command';

/** Every command and flag. All but `play` load their code when they are run. */
export function createProgram(
  variants: readonly Variant[],
  args: readonly string[],
  terminal: Terminal,
  hasInterfaceFlag = true,
): Command {
  const program = createRoot(terminal, hasInterfaceFlag);
  function command(name: string, meaning: Text, flags: Flag[]): Command {
    const added = new WordedCommand(name, meaning, flags, terminal);
    program.addCommand(added, { isDefault: name === 'play' });
    return added.hook('preAction', refuseStrayFlags);
  }

  addPlay((flags) => command('play', m.aboutPlay, flags), variants, terminal);

  command('variants', m.aboutVariants, [pluginFlag(), jsonFlag()]).action(async (flags) =>
    (await import('../play/list-variants')).listVariants(variants, flags, terminal),
  );

  command('words', m.aboutWords, [jsonFlag(), ...readingFlags()])
    .argument('<path>')
    .action(async (path, flags) =>
      (await import('../lists/words')).showWords(path, flags, terminal),
    );

  command('solve', m.aboutSolve, [
    new Flag('--missed <letters>', m.missedFlag).repeatable(),
    livesFlag(m.livesLeftFlag),
    exactFlag(),
    jsonFlag(),
    ...listFlags(),
  ])
    .argument('<mask>')
    // A classic mask, such as -A-, looks like an option.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (_, flags, { args: masks }) => {
      const isLiteral = args.includes('--');
      return (await import('../coach/solve')).solve(masks, { ...flags, isLiteral }, terminal);
    });

  command('rate', m.aboutRate, [
    livesFlag(),
    exactFlag(),
    new Flag('--list', m.listFlag),
    new Flag('--unseen <path>', m.unseenFlag),
    jsonFlag(),
    ...listFlags(),
  ]).action(async (flags) => (await import('../coach/rate')).rate(flags, terminal));

  command('stump', m.aboutStump, [livesFlag(), ...listFlags()]).action(async (flags) =>
    (await import('../stump/stump')).stump(flags, terminal),
  );

  command('new', m.aboutNew, [])
    .argument('<id>')
    .action(async (id) => (await import('../develop/new-variant')).newVariant(id, terminal));

  command('check', m.aboutCheck, [jsonFlag()])
    .argument('<path>')
    .action(async (path, flags) => (await import('../develop/check')).check(path, flags, terminal));

  addServerCommands(command, terminal);
  addClassCommands(command, variants, terminal);

  return program;
}

function createRoot(terminal: Terminal, hasInterfaceFlag: boolean): Command {
  const versionFlag = new Flag('-V, --version', m.versionFlag);
  // Help shows it, and `arrange` reads it.
  versionFlag.short = undefined;
  const flags = [versionFlag];
  if (hasInterfaceFlag) flags.push(new Flag('--interface <code>', m.interfaceFlag));
  const help = new WordedCommand('help', m.helpFlag, [], terminal);
  return new WordedCommand('hangman', m.aboutHangman, flags, terminal)
    .addHelpCommand(help.argument('[command]').helpOption(false))
    .on('option:version', () => {
      terminal.out.print(version);
      throw new CommanderError(0, 'commander.version', version);
    });
}

function refuseStrayFlags(command: Command): void {
  const given = command.opts();
  if ('word' in given && 'file' in given) {
    throw new UsageError(m.conflictingFlags({ flag: '--word <text>', other: '--file <path>' }));
  }
  // Ignoring these would hide a forgotten `--file`.
  const stray = readingFlags().find((flag) => flag.attributeName() in given);
  const hasFile = command.name() === 'words' || 'file' in given || 'unseen' in given;
  if (stray && !hasFile) throw new UsageError(m.needsFile({ flag: stray.long! }));
}
