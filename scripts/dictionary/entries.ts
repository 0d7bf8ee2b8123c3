import { cuss } from 'cuss';
import { readPackageFile, wordsOfTier, type Review } from './sources';
import { givesAway, wordsIn } from './stem';
import type { Sense, WordNet } from './wordnet';

const RULES: [ending: RegExp, replacement: string][] = [
  [/(?<!s)s$/, ''],
  [/(?<=s|x|z|ch|sh)es$/, ''],
  [/i(es|ed|er|est|ly)$/, 'y'],
  [/(ed|ing|est|ly)$/, ''],
  [/(ed|ing|est)$/, 'e'],
  [/(.)\1(ed|ing|est)$/, '$1'],
];

/** What a word would be the plural, past, participle, superlative or adverb of. Not all exist. */
function baseFormsOf(word: string): string[] {
  return RULES.filter(([ending]) => ending.test(word)).map(([ending, replacement]) =>
    word.replace(ending, replacement),
  );
}

const LISTED = new Set<string>([
  ...Object.keys(cuss),
  ...JSON.parse(readPackageFile('naughty-words/en.json')),
]);

/** The words of a text that `cuss` or `naughty-words` lists, as they stand or uninflected. */
export function flaggedIn(text: string): string[] {
  return wordsIn(text).filter((word) =>
    [word, ...baseFormsOf(word)].some((form) => LISTED.has(form)),
  );
}

const LONGEST_HINT = 90;

/**
 * The first clause of a definition that is short and keeps the secret. Rarer senses are not tried:
 * no hint is better than one that misleads.
 */
function hintFrom({ definition, relatives }: Sense, word: string): string | undefined {
  return definition
    .replace(/\s*\([^)]*\)/g, '')
    .split(';')
    .map((clause) => clause.trim().replaceAll('`', "'"))
    .find(
      (clause) => clause && clause.length <= LONGEST_HINT && !givesAway(clause, word, relatives),
    );
}

const LONGEST_WORD = 12;

/** The base forms of the two commonest tiers, and what the review added from any of the three. */
function candidates(review: Review): string[] {
  const common = new Set([...wordsOfTier(10), ...wordsOfTier(20)]);
  const all = new Set([...common, ...wordsOfTier(35)]);
  const isBaseForm = (word: string) => !baseFormsOf(word).some((base) => all.has(base));
  return [...all]
    .filter((word) => review.added.has(word) || (common.has(word) && isBaseForm(word)))
    .filter((word) => word.length <= LONGEST_WORD && !review.dropped.has(word))
    .sort();
}

/** Each word with its hint, in alphabetical order. */
export function buildEntries(wordNet: WordNet, review: Review): [word: string, hint: string][] {
  return candidates(review).flatMap((word): [string, string][] => {
    const [sense] = wordNet.sensesOf(word);
    const hint = review.hints.get(word) ?? (sense && hintFrom(sense, word));
    const isFit = flaggedIn(`${word} ${hint}`).every((flagged) => review.harmless.has(flagged));
    return hint && isFit ? [[word, hint]] : [];
  });
}
