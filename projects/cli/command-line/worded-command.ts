import { Command, type ErrorOptions } from 'commander';
import type { Text } from 'guess-the-word/engine';
import { widthOf } from '../terminal/layout';
import type { Printer } from '../terminal/printer';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { Flag } from './flag';
import { READING_GROUP } from './flags';
import { messages as m } from './messages';

const HEADINGS: Record<string, Text> = {
  'Usage:': m.usageHeading,
  'Options:': m.optionsHeading,
  'Global Options:': m.globalOptionsHeading,
  'Commands:': m.commandsHeading,
  [READING_GROUP]: m.readingHeading,
};

/** One of commander's commands, with its help and its errors in the interface's language. */
export class WordedCommand extends Command {
  constructor(
    name: string,
    private readonly meaning: Text,
    flags: readonly Flag[],
    private readonly terminal: Terminal,
  ) {
    super(name);
    const { say, out, err } = terminal;
    const describe = (command: Command) => say((command as WordedCommand).meaning);
    this.exitOverride()
      .addHelpOption(new Flag('-h, --help', m.helpFlag))
      .configureOutput({ writeOut: writerTo(out), writeErr: writerTo(err) })
      .configureHelp({
        showGlobalOptions: true,
        displayWidth: widthOf,
        styleTitle: (heading) => say(HEADINGS[heading] ?? heading),
        commandDescription: describe,
        subcommandDescription: describe,
        optionDescription: (flag) => say((flag as Flag).meaning),
      });
    for (const flag of flags) this.addFlag(flag);
  }

  /** In English, commander's own errors stand: they also suggest what a misspelt flag meant. */
  override error(message: string, options?: ErrorOptions): never {
    const text = this.terminal.language === 'en' ? undefined : this.explain(options?.code);
    if (text) throw new UsageError(text);
    return super.error(message, options);
  }

  private explain(code?: string): Text | undefined {
    switch (code) {
      case 'commander.missingArgument':
        return m.missingArgument({ name: this.registeredArguments[this.args.length]!.name() });
      case 'commander.optionMissingArgument':
        // Only the last argument can lack its value.
        return m.missingValue({ flag: this.parent?.args.at(-1) ?? '--interface' });
      case 'commander.unknownOption':
        return m.unknownFlag({ flag: this.args.find((arg) => /^-./.test(arg))! });
      case 'commander.excessArguments':
        return m.excessArguments({ command: this.name() });
      default:
        return undefined;
    }
  }

  private addFlag(flag: Flag): void {
    let uses = 0;
    this.addOption(flag).on(`option:${flag.name()}`, () => {
      const replacesValue = ++uses === 2 && flag.required && !flag.isRepeatable;
      if (replacesValue) this.terminal.warn(m.repeatedFlag({ flag: flag.long! }));
    });
  }
}

/** Help and errors quote plug-ins and arguments, so they too go through a printer. */
const writerTo = (printer: Printer) => (text: string) =>
  printer.printAll(text.trimEnd().split('\n'));
