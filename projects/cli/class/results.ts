import { problem, type Answer, type TeacherCommand } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import type { WordMark } from 'guess-the-word/records';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { needs, Remote, serverOf, unlessRefused } from './remote';

interface ResultsFlags {
  server?: string;
  key?: string;
  allow?: string;
  close?: boolean;
  delete?: boolean;
  restore?: boolean;
  erase?: boolean;
  json?: boolean;
}

export async function results(code: string, flags: ResultsFlags, terminal: Terminal) {
  const { out, say } = terminal;
  const pass = { code, key: needs(flags.key, '--key') };

  await Remote.use(serverOf(flags.server, code), terminal, async (remote) => {
    const readSeats = async () => unlessRefused(await remote.ask('seats', pass)).seats;
    const teach = async (command: TeacherCommand) =>
      unlessRefused(await remote.ask('teach', { ...pass, command }));
    const manage = async (action: 'remove' | 'restore' | 'erase') =>
      unlessRefused(await remote.ask('manageGame', { ...pass, action }));

    // One that was deleted is shown a last time before it is erased.
    if (flags.restore || flags.erase) await manage('restore');
    const { allow: check } = flags;
    if (check !== undefined) {
      const seat = (await readSeats()).find(({ claims }) => claims.includes(check));
      if (!seat) throw new UsageError(problem('no-such-pupil').text);
      await teach({ type: 'allow', seat: seat.id, check });
    }
    if (flags.close) await teach({ type: 'end' });

    const { pupils } = unlessRefused(await remote.ask('results', pass));
    if (flags.json) out.printJson({ pupils: pupils.map(toJson) });
    else if (pupils.length === 0) out.print(say(m.noPupils));
    else out.printAll(pupils.flatMap((pupil) => drawPupil(pupil, terminal)));
    for (const { name, claims, isRemoved } of await readSeats()) {
      for (const check of isRemoved ? [] : claims) terminal.warn(m.claim({ name, check }));
    }

    if (!flags.delete && !flags.erase) return;
    await manage(flags.erase ? 'erase' : 'remove');
    terminal.err.print(say(flags.erase ? m.erased : m.deleted));
  });
}

type PupilResults = Answer<'results'>['pupils'][number];

function toJson({ name, marks }: PupilResults) {
  return { name, marks: Object.fromEntries(marks.map(({ word, mark }) => [word, mark])) };
}

function drawPupil({ name, marks, of: count }: PupilResults, { say }: Terminal): Line[] {
  const solved = marks.filter(({ mark }) => mark !== null).length;
  return [
    styled('bold', say(m.pupilLine({ name, solved, finished: marks.length, count }))),
    ...marks.map((mark) => [
      '  ',
      styled(mark.mark === null ? 'red' : 'reset', say(describe(mark))),
    ]),
  ];
}

function describe({ word, mark, wrote }: WordMark): Text {
  const result = mark === null ? m.missedWord({ word }) : m.solvedWord({ word, mistakes: mark });
  return wrote.length > 0 ? m.wrote({ result, answers: wrote }) : result;
}
