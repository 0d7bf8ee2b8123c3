import {
  problem,
  type SeatView,
  type TeacherCommand,
  type WordMark,
} from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { Remote, serverOf, unlessRefused } from './remote';

interface ResultsFlags {
  server?: string;
  key?: string;
  allow?: string;
  close?: boolean;
  delete?: boolean;
  json?: boolean;
}

export async function results(code: string, flags: ResultsFlags, terminal: Terminal) {
  const { out, say } = terminal;
  if (flags.key === undefined) throw new UsageError(m.needsFlag({ flag: '--key' }));
  const pass = { code, key: flags.key };

  await Remote.use(serverOf(flags.server, code), terminal, async (remote) => {
    const read = async () => unlessRefused(await remote.ask('watch', pass)).view;
    const teach = async (command: TeacherCommand) =>
      unlessRefused(await remote.ask('teach', { ...pass, command }));

    if (flags.allow !== undefined) {
      const seat = (await read()).seats.find(({ claim }) => claim === flags.allow);
      if (!seat) throw new UsageError(problem('no-such-pupil').text);
      await teach({ type: 'allow', seat: seat.id, check: flags.allow });
    }
    if (flags.close) await teach({ type: 'end' });

    const { seats, wordCount } = await read();
    const pupils = seats.filter(({ isRemoved }) => !isRemoved);
    if (flags.json) out.printJson({ pupils: pupils.map(toJson) });
    else if (pupils.length === 0) out.print(say(m.noPupils));
    else out.printAll(pupils.flatMap((pupil) => drawPupil(pupil, wordCount, terminal)));
    for (const { name, claim } of pupils) if (claim) terminal.warn(m.claim({ name, check: claim }));

    if (!flags.delete) return;
    unlessRefused(await remote.ask('delete', pass));
    terminal.err.print(say(m.deleted));
  });
}

function toJson({ name, marks }: SeatView) {
  return { name, marks: Object.fromEntries(marks.map(({ word, mark }) => [word, mark])) };
}

function drawPupil({ name, marks }: SeatView, count: number, { say }: Terminal): Line[] {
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
