import { isDay } from './day';

/** A setting of a variant. It becomes a form control in the browser and a flag in the terminal. */
export type Option = {
  name: string;
  label: string;
  /** Set where it chooses among the variant's own words, so changing it puts a player's list away. */
  choosesWords?: boolean;
} & (
  | { type: 'choice'; choices: readonly Choice[]; default: string }
  | { type: 'flag' }
  | { type: 'number'; min: number; max: number; default: number }
  | { type: 'date' }
  | {
      type: 'text';
      default?: string;
      /** Set where it holds the players' names, with commas between them. */
      namesPlayers?: boolean;
    }
);

export interface Choice {
  value: string;
  label: string;
}

/** Values by option name. A flag is off, and a date or a text is empty, by default. */
export type Options = Readonly<Record<string, string | number | boolean>>;

/** In UTF-16 units. A text option travels in links. */
export const LONGEST_TEXT = 120;

export function defaultOf(option: Option): Options[string] {
  if (option.type === 'flag') return false;
  return option.type === 'date' ? '' : (option.default ?? '');
}

/** The value that was meant by what was typed, or undefined where the option has no such value. */
export function parseOption(option: Option, typed: unknown): Options[string] | undefined {
  const text = String(typed).trim().toLowerCase();
  switch (option.type) {
    case 'choice':
      return option.choices.find(({ value }) => value.toLowerCase() === text)?.value;
    case 'flag':
      return typeof typed === 'boolean' ? typed : undefined;
    case 'number': {
      const number = Number(text);
      return /^-?\d+$/.test(text) && number >= option.min && number <= option.max
        ? number
        : undefined;
    }
    case 'date':
      return text === '' || isDay(text) ? text : undefined;
    case 'text': {
      if (typeof typed !== 'string') return undefined;
      const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
      return line.length <= LONGEST_TEXT ? line : undefined;
    }
  }
}

/** A value for every option: the given one where it is valid, and otherwise the default. */
export function withDefaults(options: readonly Option[] = [], given: Options = {}): Options {
  return Object.fromEntries(
    options.map((option) => [
      option.name,
      parseOption(option, given[option.name]) ?? defaultOf(option),
    ]),
  );
}
