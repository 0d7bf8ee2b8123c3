import type { Entry } from 'guess-the-word/engine';
import type { How } from 'guess-the-word/words/node';
import { languageOf } from '../command-line/flags';
import { wrap } from '../terminal/layout';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

const CANDIDATES_SHOWN = 6;
const LETTER_BEYOND_A_TO_Z = /(?![a-zA-Z])\p{L}/u;

/** For a file that does not say: asks a person, and tells a script what was assumed. */
export async function settleLanguage(
  { entries, how }: { entries: readonly Entry[]; how: How },
  { json }: { json?: boolean },
  terminal: Terminal,
): Promise<string> {
  // English keys play these as they are, and scripts that feed a plain list expect no question.
  if (!entries.some(({ word }) => LETTER_BEYOND_A_TO_Z.test(word))) return 'en';

  const { runtime, out, nameOfLanguage } = terminal;
  const { languageCandidates: candidates = [] } = how;
  const likeliest = candidates.includes('en') ? 'en' : (candidates[0] ?? 'en');
  const language = nameOfLanguage(likeliest);
  if (json || !runtime.stdin.isTTY || !runtime.stdout.isTTY) {
    terminal.warn(m.languageUnsettled, m.languageAssumed({ language }));
    return likeliest;
  }

  out.printAll(wrap(describeCandidates(candidates, terminal), out.width));
  for (;;) {
    const typed = await terminal.ask(m.askLanguage({ language }));
    if (!typed) return likeliest;
    const named = candidates.find(
      (code) => nameOfLanguage(code).toLowerCase() === typed.toLowerCase(),
    );
    const code = named ?? languageOf(typed);
    if (code) return code;
    terminal.tell('yellow', m.notALanguage);
  }
}

export function describeCandidates(codes: readonly string[], terminal: Terminal): string {
  const names = codes
    .slice(0, CANDIDATES_SHOWN)
    .map((code) => `${terminal.nameOfLanguage(code)} (${code})`);
  if (codes.length > CANDIDATES_SHOWN) names.push('…');
  const fit = names.length > 0 ? m.languagesThatFit({ languages: names.join(', ') }) : '';
  return terminal.sayAll([m.languageUnsettled, fit]);
}
