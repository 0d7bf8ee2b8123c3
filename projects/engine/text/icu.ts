import parse from 'format-message-parse';

/** `chosenBy` gives a value that picks a branch or is a number, and `shown` one that stands as text. */
export interface Values {
  chosenBy(name: string): unknown;
  shown(name: string): string;
}

/** Fractions are written as a pattern such as `::.00`. */
function numberStyle(style = ''): Intl.NumberFormatOptions {
  if (style === '') return {};
  if (style === 'percent') return { style };
  const digits = style === 'integer' ? 0 : /^::\.(0+)$/.exec(style)?.[1]!.length;
  if (digits === undefined) throw new Error(`A message has the unknown number style "${style}".`);
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

/**
 * Fills an ICU pattern: arguments, `number`, `plural`, `selectordinal` and `select`. A complete
 * formatter, with dates and skeletons, would be a twentieth of the page's first download.
 */
export function icuFormatter(language: string): (pattern: string, values: Values) => string {
  const treeOf = memoize(parse);
  const numbers = memoize((style) => new Intl.NumberFormat(language, numberStyle(style)));
  const plurals = memoize(
    (type) => new Intl.PluralRules(language, { type: type === 'plural' ? 'cardinal' : 'ordinal' }),
  );

  function fill(parts: parse.AST, values: Values, count?: number): string {
    const filled = parts.map((part) => {
      if (typeof part === 'string') return part;
      const [name, type, detail, forms] = part;
      if (name === '#') return numbers('').format(count!);
      if (!type) return values.shown(name);
      const value = values.chosenBy(name);
      if (type === 'number') return numbers((detail as string) ?? '').format(Number(value));
      if (type === 'select') {
        const branches = detail as parse.SubMessages;
        const branch = Object.hasOwn(branches, `${value}`) ? `${value}` : 'other';
        return fill(branches[branch]!, values, count);
      }
      if (!forms) throw new Error(`A message has the unknown type "${type}".`);
      const counted = Number(value) - (detail as number);
      const form = forms[`=${value}`] ?? forms[plurals(type).select(counted)] ?? forms['other']!;
      return fill(form, values, counted);
    });
    return filled.join('');
  }

  return (pattern, values) => fill(treeOf(pattern), values);
}

function memoize<Made>(make: (key: string) => Made): (key: string) => Made {
  const made = new Map<string, Made>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}
