import { parse } from 'node:path';
import { joinLink, LIMITS, problem } from 'guess-the-word/classroom';
import { wordList } from 'guess-the-word/variants';
import type { ListFlags } from '../command-line/flags';
import { ownWords } from '../lists/own-words';
import { messages as play } from '../play/messages';
import { highlight } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { Remote, serverOf, unlessRefused } from './remote';

interface AssignFlags extends ListFlags {
  server?: string;
  variant?: string;
  lives?: number;
  title?: string;
  hintOnRequest?: boolean;
  closes?: number;
  passphrase?: string;
}

export async function assign(flags: AssignFlags, terminal: Terminal): Promise<void> {
  const { out, say, runtime } = terminal;
  const { file, variant = wordList.id, hintOnRequest = false, strictAccents = false } = flags;
  if (file === undefined) throw new UsageError(m.needsFlag({ flag: '--file' }));
  const { entries, language } = await ownWords(flags, terminal);
  if (entries.length > LIMITS.wordsAList) {
    throw new UsageError(problem('too-many-words', { most: LIMITS.wordsAList }).text);
  }
  const [name, lives] = [flags.title ?? parse(file).name, flags.lives ?? null];
  const settings = { variant, lives, hintOnRequest, strictAccents, language };
  const server = serverOf(flags.server);

  await Remote.use(server, terminal, async (remote) => {
    const { address, variants, isLocalOnly } = remote.info;
    if (!variants.includes(variant)) {
      throw new UsageError(problem('no-such-variant', { variant }).text, variants.join(', '));
    }
    const { code, key } = unlessRefused(
      await remote.ask('create', {
        mode: 'homework',
        list: { name, entries, ...settings, picture: 'gallows' },
        closesAt: flags.closes,
        passphrase: flags.passphrase ?? runtime.env['HANGMAN_PASSPHRASE'],
      }),
    );
    const peeked = await remote.ask('peek', { code });
    const count = peeked.ok ? peeked.poster.wordCount : entries.length;
    if (count < entries.length) terminal.warn(play.leftOut({ count: entries.length - count }));

    const link = joinLink(address ?? server, code);
    if (flags.json) return out.printJson({ code, link, key });
    out.printAll([
      highlight(say(m.assigned({ count, code })), code, ['bold', 'cyan']),
      highlight(say(m.link({ link })), link, 'cyan'),
      say(m.resultsCommand),
      `  hangman results ${code} --server ${server} --key ${key}`,
    ]);
    if (isLocalOnly) terminal.warn(m.localOnly);
  });
}
