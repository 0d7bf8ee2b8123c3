// `hangman class create` and `hangman class marks`.
import { markbookOf, newId, newToken, type MarkbookCell } from 'guess-the-word/classroom';
import { readRegisterFile } from 'guess-the-word/words/node';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { needs, Remote, serverOf, unlessRefused } from './remote';

interface ClassFlags {
  server?: string;
  key?: string;
  register?: string;
  passphrase?: string;
  json?: boolean;
}

export async function createClass(name: string, flags: ClassFlags, terminal: Terminal) {
  const { out, say, runtime } = terminal;
  const register = await readRegisterFile(needs(flags.register, '--register'));
  if (!register.ok) throw new UsageError(register.text);
  for (const note of register.noteTexts) terminal.warn(note);
  for (const { line, text } of register.skipped)
    terminal.warn(m.skippedRow({ line, reason: text }));

  await Remote.use(serverOf(flags.server), terminal, async (remote) => {
    const passphrase = flags.passphrase ?? runtime.env['HANGMAN_PASSPHRASE'];
    const [id, key] = [newId(), flags.key ?? (await signUp(remote, passphrase))];
    const pupils = register.pupils.map((pupil) => ({ ...pupil, id: newId() }));
    unlessRefused(await remote.ask('createClass', { key, classId: id, name, pupils }));
    const { cards } = unlessRefused(await remote.ask('cards', { key, classId: id }));
    const carded = pupils.map(({ id, name, group }) => ({ name, group, card: cards[id]! }));
    if (flags.json) return out.printJson({ id, key, pupils: carded });
    out.printAll([
      ...carded.map(({ name, group, card }) => [
        styled('cyan', card),
        `  ${name}  `,
        styled('dim', group ?? ''),
      ]),
      say(m.classMade({ count: carded.length, id })),
      ...(flags.key === undefined ? [say(m.keepPhrase({ phrase: key }))] : []),
    ]);
  });
}

/** Returns the new teacher's phrase. */
async function signUp(remote: Remote, passphrase: string | undefined): Promise<string> {
  const token = newToken();
  unlessRefused(await remote.ask('signUp', { token, passphrase }));
  const { phrase } = unlessRefused(await remote.ask('newPhrase', { key: token }));
  await remote.ask('signOut', { key: token });
  return phrase;
}

export async function showMarks(classId: string, flags: ClassFlags, terminal: Terminal) {
  const { out, say, runtime } = terminal;
  const request = { classId, key: needs(flags.key, '--key') };
  await Remote.use(serverOf(flags.server), terminal, async (remote) => {
    const details = unlessRefused(await remote.ask('class', request));
    const { goes } = unlessRefused(await remote.ask('scores', request));
    const { assignments, rows } = markbookOf(
      details.class,
      details.assignments,
      goes,
      runtime.now().getTime(),
    );
    const pupils = rows.map(({ name, pupil, cells }) => ({
      name: pupil?.name ?? name,
      marks: cells.flatMap((cell, at) =>
        cell ? { ...assignments[at]!, score: toJson(cell) } : [],
      ),
    }));
    if (flags.json) {
      return out.printJson({
        pupils: pupils.map(({ name, marks }) => ({
          name,
          assignments: Object.fromEntries(marks.map(({ code, score }) => [code, score])),
        })),
      });
    }
    for (const { name, marks } of pupils) {
      out.print(styled('bold', name));
      for (const { name, day, score } of marks)
        out.print(`  ${day}  ${say(m.markLine({ name, ...score }))}`);
    }
  });
}

const toJson = ({ state, right, of }: MarkbookCell) => ({ state, right, of });
