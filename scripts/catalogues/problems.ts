import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from 'guess-the-word/engine';

/** The counts that a game can come to. Some languages have a further form for millions. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

export function duplicatesIn(ids: readonly string[]): string[] {
  return ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `${id}: is there twice`);
}

/** What is wrong with the text of a catalogue's file, one line for each fault. */
export function problemsOf(text: string, language: string, english: Catalogue): string[] {
  const catalogue: Catalogue = JSON.parse(text);
  // JSON.parse keeps only the last of two equal keys.
  const written = [...text.matchAll(/"((?:[^"\\]|\\.)*)"(\s*:)?/g)].filter((found) => found[2]);
  return [
    ...duplicatesIn(written.map(([, id]) => id!)),
    ...Object.keys(english).flatMap((id) => (id in catalogue ? [] : `${id}: is missing`)),
    ...Object.entries(catalogue).flatMap(([id, pattern]) => {
      const faults = id in english ? faultsOf(pattern, language, english[id]!) : ['is not used'];
      return faults.map((fault) => `${id}: ${fault}`);
    }),
  ];
}

function faultsOf(pattern: string, language: string, english: string): string[] {
  if (typeof pattern !== 'string' || pattern.trim() === '') return ['has no text'];
  try {
    const [own, model] = [argumentsOf(pattern), argumentsOf(english)];
    const isIn = (list: typeof own, name: string) => list.some(({ value }) => value === name);
    return [
      ...model.flatMap(({ type, value }) =>
        type === TYPE.argument && !isIn(own, value) ? `leaves out {${value}}` : [],
      ),
      ...own.flatMap((part) => {
        if (!isIn(model, part.value)) return `has {${part.value}}, which English lacks`;
        if (part.type === TYPE.plural) return pluralFaults(part, language);
        return part.type === TYPE.select ? selectFaults(part, model) : [];
      }),
    ];
  } catch (error) {
    return [`is ill-formed (${(error as Error).message})`];
  }
}

type Argument = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;
type Of<Type> = Extract<Argument, { type: Type }>;

function argumentsOf(pattern: string): Argument[] {
  const walk = (parts: MessageFormatElement[]): Argument[] =>
    parts.flatMap((part) => {
      if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
      const branches = 'options' in part ? Object.values(part.options) : [];
      return [part, ...branches.flatMap(({ value }) => walk(value))];
    });
  return walk(parse(pattern, { ignoreTag: true }));
}

function pluralFaults({ value, options, pluralType }: Of<TYPE.plural>, language: string): string[] {
  const rules = new Intl.PluralRules(language, { type: pluralType });
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const needed = new Set(COUNTS.filter((n) => !(`=${n}` in options)).map((n) => rules.select(n)));
  const unknown = Object.keys(options).filter((form) => form[0] !== '=' && !known.includes(form));
  return [
    ...[...needed].flatMap((form) => (form in options ? [] : `{${value}} needs "${form}"`)),
    ...unknown.map((form) => `{${value}} has "${form}", which this language lacks`),
  ];
}

function selectFaults({ value, options }: Of<TYPE.select>, model: Argument[]): string[] {
  const known = model.flatMap((part) =>
    part.type === TYPE.select && part.value === value ? Object.keys(part.options) : [],
  );
  return Object.keys(options).flatMap((choice) =>
    known.includes(choice) ? [] : `{${value}} has "${choice}", which English lacks`,
  );
}
