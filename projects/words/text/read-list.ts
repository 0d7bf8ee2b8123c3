import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import { endsAsSentence, most, readsAsHint } from '../prose';
import type { How, ReadOptions } from '../reading';
import { offer } from '../refusal';
import { meaningOf } from '../table/column-names';
import { splitFields, unquote } from './fields';
import { firstOf, type Line, type Lines } from './lines';
import { messages as m } from './messages';

const JUDGED_LINES = 2000;

/** Every field of every line is a word. */
export function readFields(lines: Lines, separator: string, found: Collector): Partial<How> {
  for (const { line, text, aside, heading } of lines()) {
    if (aside) found.setAside(line, aside, heading);
    else for (const field of splitFields(text, separator)) if (field.trim()) found.add(line, field);
  }
  return { layout: 'plain', separator };
}

/** Reads lines that are not split: a word on each, or a word and its hint in turn. */
export function readLines(lines: Lines, options: ReadOptions, found: Collector): Partial<How> {
  const header = options.header ?? false;
  const first = firstOf(lines(), JUDGED_LINES);
  const texts = first.slice(header ? 1 : 0).map(({ text }) => excerpt(unquote(text)));
  const hasTitle = !options.layout && options.header === undefined && isTitleAbovePairs(texts);
  const layout = options.layout ?? (hasTitle || alternates(texts) ? 'pairs' : 'plain');

  const body = function* () {
    for (const { line, text, aside, heading } of lines()) {
      const isTop = (header || hasTitle) && line === first[0]?.line;
      if (heading) yield { line, text, aside, heading };
      else if (aside || isTop) found.setAside(line, aside ?? (header ? 'header' : 'title'));
      else yield { line, text: unquote(text), aside };
    }
  };
  if (layout === 'pairs') {
    readPairs(body(), options, found);
    if (!options.layout) found.suggest(offer(m.readAsPlain, { layout: 'plain' }));
  } else {
    for (const { line, text, heading } of body()) {
      if (heading) found.setAside(line, 'section', heading);
      else found.add(line, text);
    }
    if (!options.layout) noteDoubts(texts, options, found);
  }
  const name = header && !options.swap ? excerpt(unquote(first[0]?.text ?? '')) : '';
  return { layout, header, language: (name && meaningOf(name)?.language) || null };
}

const odd = (texts: string[]) => texts.filter((_, index) => index % 2 === 0);
const even = (texts: string[]) => texts.filter((_, index) => index % 2 === 1);

function alternates(texts: string[]): boolean {
  return most(even(texts), readsAsHint) && most(odd(texts), (text) => !readsAsHint(text));
}

/** A title puts the pairs out of step. Only whole sentences are proof enough of that. */
function isTitleAbovePairs(texts: string[]): boolean {
  const rest = texts.slice(1);
  if (rest.length < 4 || (rest.length % 2 === 1 && texts.length < JUDGED_LINES)) return false;
  return alternates(rest) && most(even(rest), endsAsSentence);
}

function readPairs(lines: Iterable<Line>, options: ReadOptions, found: Collector): void {
  let word: Line | undefined;
  let outOfStep: number | undefined;
  const addLoneWord = () => {
    if (!word) return;
    found.add(word.line, word.text);
    found.note(m.lastHasNoHint({ line: word.line }));
    word = undefined;
  };
  for (const next of lines) {
    if (next.heading) {
      addLoneWord();
      found.setAside(next.line, 'section', next.heading);
      continue;
    }
    if (!word) {
      word = next;
      continue;
    }
    if (!outOfStep && endsAsSentence(excerpt(word.text)) && !readsAsHint(excerpt(next.text))) {
      outOfStep = word.line;
    }
    found.add(word.line, word.text, options.hintColumn === 0 ? null : next.text);
    word = undefined;
  }
  if (outOfStep && !options.swap) {
    found.note(m.outOfStep({ line: outOfStep }));
  }
  addLoneWord();
}

/** “Words”, or “Español” where the list is not one of languages. */
function mayBeHeader(top: string, next: string): boolean {
  const role = meaningOf(top)?.role;
  return role === 'word' || (role === 'language' && top.length > 2 && !meaningOf(next)?.language);
}

function noteDoubts(texts: string[], options: ReadOptions, found: Collector): void {
  const [top = ''] = texts;
  if (options.header === undefined && texts.length > 1 && mayBeHeader(top, texts[1]!)) {
    found.note(m.mayBeHeader({ text: top }), offer(m.readHeader, { header: true }));
  }
  const sentences = texts.filter(endsAsSentence).length;
  if (sentences > 1 && sentences >= texts.length / 4 && sentences <= texts.length * 0.6) {
    const swap = most(odd(texts), endsAsSentence);
    found.note(
      m.mayBePairs,
      swap
        ? offer(m.readAsSwappedPairs, { layout: 'pairs', swap })
        : offer(m.readAsPairs, { layout: 'pairs' }),
    );
  }
}
