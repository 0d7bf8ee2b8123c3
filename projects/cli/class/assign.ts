import { parse } from 'node:path';
import {
  assignmentOfLink,
  joinLink,
  LIMITS,
  newId,
  problem,
  unaskedWords,
} from 'guess-the-word/classroom';
import type { ClassLink } from 'guess-the-word/records';
import { wordList } from 'guess-the-word/variants';
import type { PlayFlags } from '../command-line/flags';
import { ownWords } from '../lists/own-words';
import { messages as play } from '../play/messages';
import { highlight } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { needs, Remote, serverOf, unlessRefused } from './remote';

interface AssignFlags extends PlayFlags {
  server?: string;
  class?: string;
  group?: string[];
  test?: boolean;
  key?: string;
  variant?: string;
  lives?: number;
  title?: string;
  hintOnRequest?: boolean;
  closes?: number;
  passphrase?: string;
}

export async function assign(flags: AssignFlags, terminal: Terminal): Promise<void> {
  const { out, say, runtime } = terminal;
  if (flags.group || flags.test) needs(flags.class, '--class');
  if (flags.class !== undefined) needs(flags.key, '--key');
  const list = await listOf(flags, terminal);
  const server = serverOf(flags.server);

  await Remote.use(server, terminal, async (remote) => {
    const { address, variants, isLocalOnly } = remote.info;
    const { variant, entries } = list;
    if (!variants.includes(variant)) {
      throw new UsageError(problem('no-such-variant', { variant }).text, variants.join(', '));
    }
    const passphrase = flags.passphrase ?? runtime.env['HANGMAN_PASSPHRASE'];
    const { code, key } =
      flags.key === undefined
        ? unlessRefused(
            await remote.ask('create', {
              mode: 'homework',
              list,
              closesAt: flags.closes,
              passphrase,
            }),
          )
        : await setAsTeacher(list, flags.key, flags, remote, terminal);
    const peeked = await remote.ask('peek', { code });
    const count = peeked.ok ? peeked.game.wordCount : entries.length;
    if (count < entries.length) terminal.warn(play.leftOut({ count: entries.length - count }));

    const link = joinLink(address ?? server, code);
    if (flags.json) return out.printJson({ code, link, key });
    out.printAll([
      highlight(say(m.assigned({ count, code })), code, ['bold', 'cyan']),
      highlight(say(m.link({ link })), link, 'cyan'),
    ]);
    if (flags.key === undefined) {
      out.printAll([
        say(m.resultsCommand),
        `  hangman results ${code} --server ${server} --key ${key}`,
      ]);
    }
    if (isLocalOnly) terminal.warn(m.localOnly);
  });
}

async function listOf(flags: AssignFlags, terminal: Terminal): Promise<ClassLink> {
  const { variant = wordList.id, hintOnRequest = false, strictAccents = false } = flags;
  const { lives = null, capitalsCount, direction } = flags;
  const { name } = parse(needs(flags.file, '--file'));
  const { entries, language, hintLanguage, commaSeparates } = await ownWords(flags, terminal);
  if (entries.length > LIMITS.wordsAList) {
    throw new UsageError(problem('too-many-words', { most: LIMITS.wordsAList }).text);
  }
  const rules = { variant, lives, hintOnRequest, strictAccents, capitalsCount, direction };
  const words = { entries, language, hintLanguage, commaSeparates };
  return { name: flags.title ?? name, ...words, ...rules, picture: 'gallows' };
}

async function setAsTeacher(
  list: ClassLink,
  key: string,
  flags: AssignFlags,
  remote: Remote,
  terminal: Terminal,
) {
  const { class: classId = null, group: names, closes: closesAt = null } = flags;
  let groupIds = null;
  if (classId !== null && names) {
    const { groups } = unlessRefused(await remote.ask('class', { key, classId })).class;
    groupIds = names.map((name) => {
      const group = groups.find((one) => one.name.toLowerCase() === name.trim().toLowerCase());
      if (group) return group.id;
      throw new UsageError(problem('no-such-group').text, groups.map((one) => one.name).join(', '));
    });
  }
  const test = flags.test
    ? { activity: 'test' as const, readTo: null as number | null }
    : undefined;
  if (test && unaskedWords({ entries: list.entries, settings: list }).length > 0) {
    test.readTo = list.entries.length;
    terminal.warn(m.readAloud);
  }
  const work = [
    {
      ...assignmentOfLink(list, terminal.runtime.now().getTime()),
      ...test,
      id: newId(),
      groupIds,
      closesAt,
    },
  ];
  const { assignments } = unlessRefused(await remote.ask('setWork', { key, classId, work }));
  return { code: assignments[0]!.code!, key };
}
