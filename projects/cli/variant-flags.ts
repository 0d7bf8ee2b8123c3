import { InvalidArgumentError, Option as Flag } from 'commander';
import { parseOption, type Option } from 'guess-the-word/engine';

/** A variant's option as a command-line flag. */
export function flagOf(option: Option): Flag {
  const flag = new Flag(syntaxOf(option), describe(option));
  // Commander would read a name such as `no-vowels` as turning `vowels` off.
  flag.negate = false;
  if (option.type === 'flag') return flag;

  return flag.argParser((typed) => {
    const value = parseOption(option, typed);
    if (value === undefined) throw new InvalidArgumentError(`It must be ${valuesOf(option)}.`);
    return value;
  });
}

function syntaxOf({ name, type }: Option): string {
  return type === 'flag' ? `--${name}` : `--${name} <${type === 'number' ? 'n' : type}>`;
}

function describe(option: Option): string {
  if (option.type === 'flag') return option.label;
  const byDefault = 'default' in option ? ` (default: ${option.default})` : '';
  return `${option.label}: ${valuesOf(option)}${byDefault}`;
}

function valuesOf(option: Exclude<Option, { type: 'flag' }>): string {
  switch (option.type) {
    case 'choice':
      return option.choices
        .map(({ value }) => value)
        .join(', ')
        .replace(/, (?!.*, )/, ' or ');
    case 'number':
      return `a whole number from ${option.min} to ${option.max}`;
    case 'date':
      return 'a date such as 2027-01-31';
    case 'text':
      return 'a short text';
  }
}
