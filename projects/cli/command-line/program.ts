import { CommanderError, type Command } from 'commander';
import { variantTexts, type Text, type Variant } from 'guess-the-word/engine';
import { version } from '../../../package.json';
import { pickVariant } from '../play/picker';
import { play } from '../play/play';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { Flag } from './flag';
import {
  exactFlag,
  jsonFlag,
  listFlags,
  livesFlag,
  playFlags,
  pluginFlag,
  readingFlags,
} from './flags';
import type { PlayFlags } from './flags';
import { messages as m } from './messages';
import { flagsOf } from './variant-flags';
import { WordedCommand } from './worded-command';

/** Every command and flag. All but `play` load their code when they are run. */
export function createProgram(
  variants: readonly Variant[],
  args: readonly string[],
  terminal: Terminal,
): Command {
  const program = createRoot(terminal);
  function command(name: string, meaning: Text, flags: Flag[]): Command {
    const added = new WordedCommand(name, meaning, flags, terminal);
    program.addCommand(added, { isDefault: name === 'play' });
    return added.hook('preAction', refuseStrayFlags);
  }

  addPlay(command('play', m.aboutPlay, playFlags()), variants, terminal);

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

  command('serve', m.aboutServe, [
    new Flag('--port <n>', m.portFlag).wholeNumber(0, 65535).byDefault(8080),
    pluginFlag(),
  ]).action(async (flags) => (await import('../serve/serve')).serve(flags, terminal));

  return program;
}

function createRoot(terminal: Terminal): Command {
  const versionFlag = new Flag('-V, --version', m.versionFlag);
  // Help shows it, and `arrange` reads it.
  versionFlag.short = undefined;
  const flags = [versionFlag, new Flag('--interface <code>', m.interfaceFlag)];
  const help = new WordedCommand('help', m.helpFlag, [], terminal);
  return new WordedCommand('hangman', m.aboutHangman, flags, terminal)
    .addHelpCommand(help.argument('[command]').helpOption(false))
    .on('option:version', () => {
      terminal.out.print(version);
      throw new CommanderError(0, 'commander.version', version);
    });
}

function addPlay(command: Command, variants: readonly Variant[], terminal: Terminal): void {
  for (const variant of variants) {
    const flags = flagsOf(variant);
    const { summary } = variantTexts(variant);
    command.addCommand(
      new WordedCommand(variant.id, summary, flags, terminal).action((values) => {
        const options = flags.map((flag) => [flag.name(), values[flag.attributeName()]]);
        return play(variant, Object.fromEntries(options), command.opts(), terminal);
      }),
    );
  }

  // Reached when no variant matched. Its flags are let through, so that its name gets the blame.
  command.usage('[variant] [options]').allowUnknownOption().allowExcessArguments();
  command.action(async (flags: PlayFlags) => {
    const [name] = command.args;
    const known = m.knownVariants({ ids: variants.map(({ id }) => id).join(', ') });
    if (name?.startsWith('-')) throw new UsageError(m.flagBeforeVariant({ flag: name }));
    if (name !== undefined) throw new UsageError(m.noSuchVariant({ name }), known);
    if (flags.json) throw new UsageError(m.jsonNeedsVariant, known);
    const variant = await pickVariant(variants, terminal);
    if (variant) await play(variant, {}, flags, terminal);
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
