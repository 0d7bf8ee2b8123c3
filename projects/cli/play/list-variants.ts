import { variantTexts, type Say, type Variant } from 'guess-the-word/engine';
import { flagsOf } from '../command-line/variant-flags';
import { table, wrap } from '../terminal/layout';
import { spansOf, styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

export function listVariants(
  variants: readonly Variant[],
  { json }: { json?: boolean },
  { out, say }: Terminal,
): void {
  if (json) return out.printJson({ variants: variants.map((variant) => toJson(variant, say)) });

  for (const variant of variants) {
    const { name, summary } = variantTexts(variant);
    const flags = flagsOf(variant);
    const flagWidth = Math.max(...flags.map((flag) => flag.flags.length));
    const rows = flags.flatMap((flag) =>
      wrap(say(flag.meaning), out.width - flagWidth - 4).map((line, row) => [
        row > 0 ? '' : styled('green', flag.flags),
        line,
      ]),
    );
    const details = [...wrap(say(summary), out.width - 2), ...table(rows)];
    out.printAll([
      [styled(['bold', 'cyan'], variant.id), ' · ', say(name)],
      ...details.map((line) => ['  ', ...spansOf(line)]),
      '',
    ]);
  }
  out.print(say(m.playOneWith));
}

function toJson(variant: Variant, say: Say) {
  const texts = variantTexts(variant);
  const options = (variant.options ?? []).map((option) => {
    const { label, choices } = texts.options[option.name]!;
    const worded = { ...option, label: say(label) };
    if (option.type !== 'choice') return worded;
    return {
      ...worded,
      choices: option.choices.map((choice) => ({ ...choice, label: say(choices[choice.value]!) })),
    };
  });
  return { id: variant.id, name: say(texts.name), summary: say(texts.summary), options };
}
