import type { How } from 'guess-the-word/words/node';
import { languageOf } from '../command-line/flags';
import { wrap } from '../terminal/layout';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

const CANDIDATES_SHOWN = 6;

/** For a file that does not say: asks a person, and tells a script what was assumed. */
export async function settleLanguage(
  { languageCandidates: candidates = [] }: How,
  { json }: { json?: boolean },
  terminal: Terminal,
): Promise<string> {
  const { host, out, nameOfLanguage } = terminal;
  const likeliest = candidates.includes('en') ? 'en' : (candidates[0] ?? 'en');
  const language = nameOfLanguage(likeliest);
  if (json || !host.stdin.isTTY || !host.stdout.isTTY) {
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
