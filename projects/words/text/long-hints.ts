// Hints and example sentences that take more than one line.
import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { endsAsSentence, isSentence, LIST_MARKER, most, readsAsHint, usesWord } from '../prose';
import type { How, ReadOptions } from '../reading';
import { offer } from '../refusal';
import { JUDGED_LENGTH } from './fields';
import { firstOf, type Line, type Lines } from './lines';
import { messages as m } from './messages';
import { SEPARATORS } from './separators';

const JUDGED_LINES = 500;

/** Joins each line that carries on a hint to the line above, as in Quizlet's export. */
export function withLongHints(lines: Lines, candidates: readonly string[]): Lines {
  const judged = firstOf(lines(), JUDGED_LINES).map((line) => ({
    ...line,
    text: line.text.slice(0, 1000),
  }));
  for (const separator of candidates) {
    const rows = judged.filter(({ text }) => text.includes(separator));
    // Prose has commas and colons of its own, but no tabs.
    const least = separator === '\t' ? 2 : Math.max(2, judged.length / 2);
    if (rows.length < least) continue;
    if (rows.length === judged.length && judged.length < JUDGED_LINES) return lines;
    const words = rows.map(({ text }) => excerpt(text.split(separator, 1)[0]!));
    if (most(words, (word) => isSentence(word) || LIST_MARKER.test(word))) return lines;
    const areSingle = separator === '\t' && most(words, (word) => !word.includes(' '));
    const join = (some: Iterable<Line>) => joinLines(some, separator, areSingle);
    const left = firstOf(join(judged), JUDGED_LINES).length;
    if (left === judged.length) return lines;
    if (rows.length > left / 2) return () => join(lines());
  }
  return lines;
}

function* joinLines(lines: Iterable<Line>, separator: string, areSingle: boolean): Generator<Line> {
  const carriesOn = ({ text }: Line, above: Line) => {
    if (text.includes(separator) || above.text.length > JUDGED_LENGTH) return false;
    if (LIST_MARKER.test(text) || /^(?: {2}|\()/.test(text)) return true;
    const isOpen = /[,;]$/.test(above.text) && !above.text.endsWith(separator);
    return isOpen || (areSingle ? readsAsHint : isSentence)(excerpt(text));
  };
  let card: Line | undefined;
  let last = 0;
  for (const next of lines) {
    if (card && !next.aside && next.line === last + 1 && carriesOn(next, card)) {
      const [word, hint = ''] = card.text.split(separator, 2).map((cell) => excerpt(cell));
      const text = excerpt(next.text);
      const isExample = !card.example && /^\p{Lu}/u.test(text) && endsAsSentence(text);
      if (isExample && hint && !endsAsSentence(hint) && usesWord(text, word!))
        card.example = next.text;
      else card.text += ` ${next.text}`;
    } else {
      if (card) yield card;
      const isCard = !next.aside && next.text.includes(separator) && !next.text.endsWith('"');
      card = isCard ? { ...next } : undefined;
      if (!card) yield next;
    }
    last = next.line;
  }
  if (card) yield card;
}

const isExample = ({ text }: Line) => text.includes(' ') && endsAsSentence(excerpt(text));
const unmarked = ({ text }: Line) => text.replace(LIST_MARKER, '');

/** A word with the lines under it. One that is no sentence, right below it, is its translation. */
function* blocksOf(lines: Iterable<Line>, hasGaps: boolean): Generator<Line[]> {
  let block: Line[] = [];
  for (const line of lines) {
    const last = block.at(-1);
    const isBelow = last && !last.aside && !line.aside && block.length < JUDGED_LINES;
    const goesOn = isBelow && (hasGaps ? line.line === last.line + 1 : isExample(line));
    if (!goesOn && last) yield block;
    if (goesOn) block.push(line);
    else block = [line];
  }
  if (block.length > 0) yield block;
}

/** Words that each have several sentences below them. The first is the hint. */
export function readBlocks(
  lines: Lines,
  options: ReadOptions,
  found: Collector,
): Partial<How> | undefined {
  const judged = firstOf(lines(), JUDGED_LINES);
  const hasGaps = [true, false].find((byGaps) => {
    const blocks = [...blocksOf(judged, byGaps)];
    const isWord = ({ text }: Line) =>
      !isSentence(excerpt(text)) && !SEPARATORS.some((one) => text.includes(one));
    const isCard = ([word, ...rest]: Line[]) =>
      isWord(word!) &&
      rest.length > 0 &&
      rest.slice(rest.length > 1 ? 1 : 0).every(isExample) &&
      // Without gaps between them, only sentences that use the word show that they are about it.
      (byGaps || rest.some(({ text }) => usesWord(excerpt(text), excerpt(unmarked(word!)))));
    const cards = blocks.filter(isCard);
    return cards.length > Math.max(1, blocks.length / 2) && cards.some(({ length }) => length > 2);
  });
  if (hasGaps === undefined) return undefined;

  for (const [word, hint, ...more] of blocksOf(lines(), hasGaps) as Iterable<[Line, ...Line[]]>) {
    if (word.aside) found.setAside(word.line, word.aside, word.heading);
    else {
      const example = hint && !isExample(hint) ? more.shift() : undefined;
      const clue = hint && options.hintColumn !== 0 ? unmarked(hint) : null;
      found.add(word.line, unmarked(word), clue, { example: example && unmarked(example) });
      for (const { line } of more) found.setAside(line, 'sentence');
    }
  }
  found.suggest(offer(m.readAsPlain, { layout: 'plain' }));
  return { layout: 'pairs' };
}
