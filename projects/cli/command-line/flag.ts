import { Option } from 'commander';
import type { Text } from 'guess-the-word/engine';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';

/** One of commander's options, whose texts are worded only when help or an error shows them. */
export class Flag extends Option {
  isRepeatable = false;

  constructor(
    syntax: string,
    public meaning: Text,
  ) {
    super(syntax);
    // Commander would read a name such as `no-vowels` as turning `vowels` off.
    this.negate = false;
  }

  /** `parse` gives undefined for a value that breaks the rule. */
  accepting(rule: Text, parse: (typed: string) => unknown): this {
    return this.argParser((typed) => {
      const value = parse(typed);
      if (value !== undefined) return value;
      throw new UsageError(m.invalidValue({ flag: this.flags, value: typed }), rule);
    });
  }

  wholeNumber(min: number, max: number): this {
    return this.accepting(m.mustBeNumber({ min, max }), (typed) => wholeNumberOf(typed, min, max));
  }

  oneOf(...values: string[]): this {
    const quoted = values.map((value) => `"${value}"`).join(', ');
    this.meaning = m.withChoices({ meaning: this.meaning, choices: quoted });
    const rule = m.allowedChoices({ choices: values.join(', ') });
    return this.accepting(rule, (typed) => values.find((value) => value === typed));
  }

  byDefault(value: number): this {
    this.meaning = m.withDefault({ meaning: this.meaning, value });
    return this.default(value);
  }

  /** Its values are gathered in an array. */
  repeatable(): this {
    this.isRepeatable = true;
    return this.argParser((typed, earlier: string[] = []) => [...earlier, typed]);
  }
}

export function wholeNumberOf(typed: string, min: number, max: number): number | undefined {
  const number = Number(typed);
  return /^\d+$/.test(typed.trim()) && number >= min && number <= max ? number : undefined;
}
