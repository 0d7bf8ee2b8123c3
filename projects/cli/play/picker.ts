import { variantTexts, type Variant } from 'guess-the-word/engine';
import { table, widthOf, wrap } from '../terminal/layout';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { commandOf } from './commands';
import { messages as m } from './messages';

/** Asks which variant to play, by number, id or name. Null means that the player leaves. */
export async function pickVariant(
  variants: readonly Variant[],
  terminal: Terminal,
): Promise<Variant | null> {
  const { out, say } = terminal;
  const texts = variants.map(variantTexts);
  const names = texts.map(({ name }) => say(name));
  const width = out.width - Math.max(...names.map(widthOf)) - 5;
  const rows = texts.flatMap(({ summary }, place) =>
    wrap(say(summary), width).map((line, row) =>
      row > 0
        ? ['', '', line]
        : [styled('bold', String(place + 1)), styled('cyan', names[place]!), line],
    ),
  );
  out.printAll(['', styled('bold', say(m.whichGame)), '', ...table(rows), '']);

  for (;;) {
    const line = await terminal.ask(m.chooseVariant({ count: variants.length }));
    if (line === null || commandOf(line) === 'quit') return null;
    const chosen = variants.find(({ id }, place) =>
      [String(place + 1), id, names[place]!.toLowerCase()].includes(line.toLowerCase()),
    );
    if (chosen) return chosen;
    terminal.tell('yellow', m.notAVariant);
  }
}
