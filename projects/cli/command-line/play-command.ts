import type { Command } from 'commander';
import { variantTexts, type Variant } from 'guess-the-word/engine';
import { pickVariant } from '../play/picker';
import { play } from '../play/play';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import type { Flag } from './flag';
import { playFlags, yieldingFlags, type PlayFlags } from './flags';
import { messages as m } from './messages';
import { flagsOf } from './variant-flags';
import { WordedCommand } from './worded-command';

const owns = ({ options = [] }: Variant, flag: Flag) =>
  options.some(({ name }) => name === flag.name());

/** `play`, with a command under it for each variant. */
export function addPlay(
  create: (flags: Flag[]) => Command,
  variants: readonly Variant[],
  terminal: Terminal,
): void {
  // `play` reads its flags first, so it must leave alone any that a variant has too.
  const isContested = (flag: Flag) => variants.some((variant) => owns(variant, flag));
  const command = create([...yieldingFlags().filter((flag) => !isContested(flag)), ...playFlags()]);

  for (const variant of variants) {
    const own = flagsOf(variant);
    const lent = yieldingFlags().filter((flag) => isContested(flag) && !owns(variant, flag));
    const { summary } = variantTexts(variant);
    command.addCommand(
      new WordedCommand(variant.id, summary, [...own, ...lent], terminal).action((values) => {
        const valuesOf = (flags: Flag[], key: 'name' | 'attributeName') =>
          Object.fromEntries(flags.map((flag) => [flag[key](), values[flag.attributeName()]]));
        const flags = { ...command.opts(), ...valuesOf(lent, 'attributeName') };
        return play(variant, valuesOf(own, 'name'), flags, terminal);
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
