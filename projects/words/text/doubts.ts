import type { Collector } from '../collector';
import { most } from '../prose';
import type { Suggestion } from '../reading';
import { offer } from '../refusal';
import { firstOf, type Lines } from './lines';
import { messages as m } from './messages';
import { nameSeparator, type Census } from './separators';

/** Symbols that are rare in prose, or a run of dashes. */
const SYMBOLS = /[-=<>|;:~*#@$%^&+_/\\→⇒]{2,9}|[~*@$^→⇒]/;

/** Says so if the file may be meant to split at something other than the `chosen` separator. */
export function noteSeparators(
  lines: Lines,
  { commonest, total }: Census,
  chosen: string | null,
  found: Collector,
): void {
  const texts = firstOf(lines(), 50).map(({ text }) => text.slice(0, 300));
  const symbols = customSeparator(texts);
  const custom =
    symbols && (!chosen || symbols.includes(chosen)) ? symbols : tightSeparator(texts, chosen);
  if (custom) {
    found.note(m.notSplit({ separator: nameSeparator(custom) }), splitAt(custom));
  } else if (!chosen && commonest && commonest.lines >= total / 5) {
    const { separator, lines: count } = commonest;
    found.note(
      m.tooFewToSplit({ separator: nameSeparator(separator), count, total }),
      splitAt(separator),
    );
  }
}

function splitAt(separator: string): Suggestion {
  return offer(m.splitAt({ separator: nameSeparator(separator) }), { separator });
}

/** `Wort-word` may be a pair, but so is `well-known` a word. `Jaws 1975` may be one title. */
function tightSeparator(texts: string[], chosen: string | null): string | undefined {
  // A comma may be the hint's own, as in `Löffel-spoon, ladle`. A tab never is.
  if (texts.length < 2 || (chosen && chosen !== ',' && chosen !== ';')) return undefined;
  const starts = chosen ? texts.map((text) => text.split(chosen, 1)[0]!) : texts;
  const dash = ['-', '–', '—'].find((mark) =>
    most(starts, (text) => text.trim().slice(1, -1).includes(mark)),
  );
  if (dash || chosen) return dash;
  return texts.every((text) => /^ *\S+ +\d+ *$/.test(text)) ? ' ' : undefined;
}

function customSeparator(texts: string[]): string | undefined {
  const isCommon = (symbols: string) =>
    texts.filter((text) => text.includes(symbols)).length > texts.length / 2;
  // A repeated `;` or `|` is only a row's empty cells, and `://` is part of an address.
  return texts
    .flatMap((text) => SYMBOLS.exec(text) ?? [])
    .find((symbols) => !/^(;+|\|+|:\/\/)$/.test(symbols) && isCommon(symbols));
}
