// The coach in the terminal: `solve`, `rate`, and `:suggest` and `:review` in a game.
import {
  labelOf,
  playedWords,
  type Spelling,
  type Text,
  type WordSet,
} from 'guess-the-word/engine';
import { Coach, coachMessages, type Advice, type Hunch } from 'guess-the-word/solver';
import { DICTIONARY_LANGUAGES, loadDictionary, loadOpenings } from 'guess-the-word/variants';
import type { ListFlags } from '../command-line/flags';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

export async function coachFor({ entries }: WordSet, spelling: Spelling): Promise<Coach> {
  const words = entries.map(({ word }) => word);
  return new Coach(words, spelling, { openings: await loadOpenings() });
}

/** A coach for the words of `--file`, or else for the dictionary. */
export async function coachOfFlags(flags: ListFlags, terminal: Terminal) {
  const words =
    flags.file === undefined
      ? await dictionary(flags.lang, terminal)
      : await (await import('../lists/own-words')).ownWords(flags, terminal);
  const { lang: language = words.language, strictAccents = false } = flags;
  const spelling = { language, strictAccents };
  return { coach: await coachFor(playedWords(words), spelling), spelling };
}

async function dictionary(code = 'en', terminal: Terminal): Promise<WordSet> {
  const offered = DICTIONARY_LANGUAGES.find(
    (language) => language === code.toLowerCase().split('-')[0],
  );
  if (!offered) terminal.warn(m.noDictionary({ language: terminal.nameOfLanguage(code) }));
  return { entries: await loadDictionary(offered), language: offered ?? 'en' };
}

/** Rounds to a whole percent, but never to a certainty that is not one. */
export function percentOf(chance: number): number {
  const isCertain = chance === 0 || chance === 1;
  const rounded = Math.round(chance * 100);
  return isCertain ? rounded : Math.min(Math.max(rounded, 1), 99);
}

export function describeAdvice(advice: Advice | Hunch, spelling: Spelling): Text[] {
  const tryLetter = m.tryLetter({ letter: labelOf(advice.letter, spelling) });
  if ('isGuess' in advice) return [tryLetter, coachMessages.onlyGuess];
  const chance = m.chance({ count: advice.candidates, percent: percentOf(advice.winChance) });
  return [tryLetter, chance, advice.proven ? '' : m.unproven];
}

/** `letter` is only ever one that the list bears out. */
export function adviceAsJson(advice: Advice | Hunch | null): object {
  if (advice && !('isGuess' in advice)) return advice;
  return { letter: null, candidates: 0, winChance: 0, proven: true, guess: advice?.letter ?? null };
}
