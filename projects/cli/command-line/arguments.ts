import type { Command, Option } from 'commander';

/** The values of one flag, for those that are needed before commander can run. */
export function valuesOf(name: string, args: readonly string[]): string[] {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return flags.flatMap((arg, at) => {
    if (arg.startsWith(`--${name}=`)) return arg.slice(`--${name}=`.length);
    return flags[at - 1] === `--${name}` ? arg : [];
  });
}

/**
 * Puts the names of the command and the variant first, where commander looks for them, and spells
 * `-V` out. As a short flag, commander would also find it at the start of a mask such as `-VE-`.
 */
export function arrange(args: readonly string[], program: Command): string[] {
  const takesValue = flagsUnder(program).flatMap(({ required, long }) => (required ? long : []));
  const names: string[] = [];
  const rest: string[] = [];
  // With no command named, a variant's name will do.
  let expected = [...program.commands, ...program.commands.flatMap(({ commands }) => commands)];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!;
    if (arg === '--') return [...names, ...rest, ...args.slice(at)];
    const command = expected.find((known) => known.name() === arg);
    if (!arg.startsWith('-')) expected = [...(command?.commands ?? [])];
    if (command) names.push(arg);
    else if (takesValue.includes(arg)) rest.push(...args.slice(at, ++at + 1));
    else rest.push(arg === '-V' ? '--version' : arg);
  }
  return [...names, ...rest];
}

const flagsUnder = (command: Command): Option[] => [
  ...command.options,
  ...command.commands.flatMap(flagsUnder),
];
