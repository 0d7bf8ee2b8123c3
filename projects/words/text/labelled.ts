import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { isSentence, most } from '../prose';
import type { How, ReadOptions } from '../reading';
import { offer } from '../refusal';
import { meaningOf } from '../table/column-names';
import { messages as tableMessages } from '../table/messages';
import { readTable } from '../table/read-table';
import type { Row } from '../table/table';
import { JUDGED_LENGTH } from './fields';
import { firstOf, type Lines } from './lines';

const JUDGED_LINES = 200;

/** `Q:`, `3. Question:`, `**A2:**` or `Q.`. */
const LABEL =
  /^ *(?:\d{1,5}[.)] *|[-*•] +)?\*{0,2}(\p{L}{1,15}) ?\d{0,5}\*{0,2} ?(?:[:：]|(?<!\p{L}{2})[.)] )(?:\*\*)?/u;
/** Question and answer, as the interface's languages shorten or write them. */
const PAIRS = new Set(
  'q/a q/r p/r f/a п/в в/о س/ج q/ans pregunta/respuesta question/réponse frage/antwort pergunta/resposta питання/відповідь вопрос/ответ سؤال/جواب'.split(
    ' ',
  ),
);

interface Labels {
  first: string;
  second: string;
  /** Where the second label follows on the first one's line. */
  inLine: RegExp;
  isWordFirst: boolean;
}

/** Cards on labelled lines, `Q:` and `A:` or `Word:` and `Hint:`. The answer is the word. */
export function readLabelled(
  lines: Lines,
  options: ReadOptions,
  found: Collector,
): Partial<How> | undefined {
  const labels = labelsOf(firstOf(lines(), JUDGED_LINES).map(({ text }) => text.slice(0, 1000)));
  if (!labels) return undefined;
  const rows = () => cardsOf(lines, labels);
  const cards = firstOf(rows(), JUDGED_LINES);
  const holdsSentences = (column: number) =>
    most(cards, ({ cells }) => isSentence(excerpt(cells[column] ?? '')));
  const isWordFirst = labels.isWordFirst || (holdsSentences(1) && !holdsSentences(0));
  const wordColumn = options.wordColumn ?? (options.hintColumn ? undefined : isWordFirst ? 1 : 2);
  if (!options.swap) found.suggest(offer(tableMessages.swap, { swap: true }));
  const names = [labels.first, labels.second];
  return readTable({ rows, names, isCards: true }, { ...options, wordColumn }, found);
}

function labelsOf(texts: string[]): Labels | undefined {
  const labelled = texts.map((text) => LABEL.exec(text)).filter((match) => match !== null);
  // A line such as “Topic: animals” may come before the first card.
  for (const [at, match] of labelled.slice(0, 5).entries()) {
    const first = match[1]!;
    const inLine = / (\p{L}{1,15}) ?[:：]/gu;
    const rest = match.input.slice(match[0].length).replaceAll('\t', ' ');
    const seconds = [
      labelled[at + 1]?.[1],
      ...Array.from(rest.matchAll(inLine), (next) => next[1]),
    ];
    for (const second of seconds) {
      const isWordFirst = second ? orderOf(first, second) : undefined;
      const count = labelled.filter(
        (one) => isSame(one[1], first) || isSame(one[1], second),
      ).length;
      // Labels come back. `word: a unit of language` above `hint: a help` are two entries.
      const least = texts.length > 2 ? Math.max(3, texts.length / 3) : texts.length;
      if (isWordFirst === undefined || count < least) continue;
      return {
        first,
        second: second!,
        isWordFirst,
        inLine: new RegExp(`\\s${second} ?[:：]`, 'iu'),
      };
    }
  }
  return undefined;
}

const isSame = (one?: string, other?: string) => one?.toLowerCase() === other?.toLowerCase();

/** Whether the word comes first, or undefined if the two are not a word's label and a hint's. */
function orderOf(first: string, second: string): boolean | undefined {
  if (PAIRS.has(`${first}/${second}`.toLowerCase())) return false;
  const roles = `${meaningOf(first)?.role} ${meaningOf(second)?.role}`;
  return roles === 'word hint' ? true : roles === 'hint word' ? false : undefined;
}

function* cardsOf(lines: Lines, { first, second, inLine }: Labels): Generator<Row> {
  let card: Row | undefined;
  for (const { line, text, aside, heading } of lines()) {
    const [whole = '', label] = (!aside && LABEL.exec(text)) || [];
    const rest = text.slice(whole.length);
    if (card && isSame(label, second)) card.cells.push(rest);
    else if (card && !aside && !isSame(label, first) && card.cells[0]!.length < JUDGED_LENGTH)
      card.cells[0] += ` ${text}`;
    else {
      if (card) yield card;
      card = isSame(label, first) ? { line, cells: rest.split(inLine, 2) } : undefined;
      if (!card) yield { line, cells: [], aside: aside ?? 'outside', heading };
    }
    if (card?.cells.length === 2) {
      yield card;
      card = undefined;
    }
  }
  if (card) yield card;
}
