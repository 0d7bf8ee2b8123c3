import { languagesOf, type WordSet } from 'guess-the-word/engine';
import { checkEntry, type Reading } from 'guess-the-word/words/node';
import type { PlayFlags, ReadingFlags } from '../command-line/flags';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { settleLanguage } from './language';
import { messages as m } from './messages';
import { describeSkipped, doubtsOf, readFile } from './word-file';

const SKIPPED_SHOWN = 5;

/** The words of `--word` or `--file`. */
export async function ownWords(flags: PlayFlags, terminal: Terminal): Promise<WordSet> {
  const notation = flags.commaSeparates ? { commaSeparates: true } : {};
  if (flags.file === undefined) {
    const check = checkEntry(flags.word ?? '');
    if (!check.ok) throw new UsageError(m.unplayableWord, check.text);
    return { entries: [check.entry], language: flags.lang ?? 'en', ...notation, own: true };
  }
  const list = await readList(flags.file, flags, terminal);
  const language = flags.lang ?? list.how.language ?? (await settleLanguage(list, flags, terminal));
  const hints = list.entries.flatMap(({ hint }) => hint ?? []);
  // To ask for a direction is to say that the hints are translations.
  const guessed = flags.direction && hints.length > 0 && (languagesOf(hints)[0] ?? 'en');
  const hintLanguage = flags.hintLang ?? list.how.hintLanguage ?? guessed;
  return {
    entries: list.entries,
    language,
    ...(hintLanguage && { hintLanguage }),
    ...notation,
    own: true,
  };
}

/** What was skipped or is doubtful goes to standard error. */
export async function readList(
  path: string,
  flags: ReadingFlags,
  terminal: Terminal,
): Promise<Reading> {
  const reading = await readFile(path, flags, terminal);
  const skipped = reading.skipped.filter(
    ({ code }) => code !== 'section' && code !== 'description',
  );
  const more = skipped.length - SKIPPED_SHOWN;
  const warnings = [
    ...skipped.slice(0, SKIPPED_SHOWN).map(describeSkipped),
    ...(more > 0 ? [m.moreSkipped({ count: more })] : []),
    ...doubtsOf(reading, terminal),
  ];
  for (const warning of warnings) terminal.warn(warning);
  return reading;
}
