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
 * Puts the command's name first, where commander looks for it, and spells `-V` out. As a short
 * flag, commander would also find it at the start of a mask such as `-VE-`.
 */
export function arrange(args: readonly string[], program: Command): string[] {
  const takesValue = flagsUnder(program).flatMap(({ required, long }) => (required ? long : []));
  const arranged = [...args];
  let firstOperand: number | undefined;
  for (let at = 0; at < args.length && args[at] !== '--'; at++) {
    const arg = args[at]!;
    if (takesValue.includes(arg)) at++;
    else if (arg === '-V') arranged[at] = '--version';
    else if (!arg.startsWith('-')) firstOperand ??= at;
  }
  if (firstOperand && program.commands.some((command) => command.name() === args[firstOperand])) {
    arranged.unshift(...arranged.splice(firstOperand, 1));
  }
  return arranged;
}

const flagsUnder = (command: Command): Option[] => [
  ...command.options,
  ...command.commands.flatMap(flagsUnder),
];
