// The `hangman` command: it reads the command line, runs one command and gives the exit status.
import { CommanderError } from 'commander';
import { VariantError } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';
import { arrange, valuesOf } from './command-line/arguments';
import { createProgram } from './command-line/program';
import type { Runtime } from './runtime';
import { ENGLISH, interfaceLanguage } from './interface-language';
import { messages as m } from './messages';
import { withPlugins } from './plugins';
import { Terminal } from './terminal/terminal';
import { CheckFailed, UsageError } from './usage-error';

/** Runs the `hangman` command, and gives its exit status once all its output is written. */
export async function run(args: string[], runtime: Runtime): Promise<number> {
  const terminal = new Terminal(runtime);
  const { out, err, input } = terminal;
  let status = await Promise.race([statusOf(args, terminal), out.broken.then(() => 0)]);
  input.close();

  const failure = await out.flush();
  // A reader that has gone, as in `hangman words big.csv | head`, is a normal end.
  if (failure && failure.code !== 'EPIPE') {
    const isFull = failure.code === 'ENOSPC' || failure.code === 'EDQUOT';
    terminal.fail(isFull ? m.diskFull : m.outputFailed({ cause: failure.message }));
    status = 2;
  }
  await err.flush();
  return status;
}

async function statusOf(args: string[], terminal: Terminal): Promise<number> {
  try {
    await obey(args, terminal);
    return 0;
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof CheckFailed) return 1;
    if (error instanceof UsageError) terminal.fail(...error.sentences);
    else if (error instanceof VariantError) terminal.fail(error.text);
    else throw error;
    return 2;
  }
}

/** Two flags are read before the rest: one words the errors, and one brings flags of its own. */
async function obey(args: string[], terminal: Terminal): Promise<void> {
  const code = valuesOf('interface', args).at(-1);
  let complaint: unknown;
  try {
    if (code !== undefined) terminal.speak(interfaceLanguage(code, terminal.runtime));
  } catch (error) {
    complaint = error;
  }

  let program = createProgram(builtInVariants, args, terminal);
  let isTaken = false;
  const paths = valuesOf('plugin', args);
  // The server loads its plug-ins itself, since a faulty one does not stop it.
  if (paths.length > 0 && arrange(args, program)[0] !== 'serve') {
    const variants = await withPlugins(builtInVariants, paths, terminal);
    // In the game of a plug-in with an option named `interface`, the flag is that option's.
    isTaken = variants.some(
      ({ id, options }) => args.includes(id) && options?.some(({ name }) => name === 'interface'),
    );
    if (isTaken) terminal.speak(ENGLISH);
    program = createProgram(variants, args, terminal, !isTaken);
  }
  if (complaint && !isTaken) throw complaint;
  await program.parseAsync(arrange(args, program), { from: 'user' });
}
