import fc from 'fast-check';
import { builtInVariants } from 'guess-the-word/variants';
import { applyChange, foundRoom, playsWithClass, pupilView } from './index';
import { Classroom, ENTRIES } from './spec-helpers/classroom';

const NAMES = ['Ana', 'Ben', 'Cy'];
const name = fc.constantFrom(...NAMES);
const move = fc.oneof(
  fc.constantFrom(...'aeiuxwvo').map((letter) => ({ kind: 'letter', letter })),
  fc.constantFrom('spin', 'help').map((action) => ({ kind: 'action', action })),
  fc.constantFrom('hint', 'reveal', 'next').map((kind) => ({ kind })),
  fc.nat(9).map((n) => ({ kind: 'answer', text: `wrong ${n}` })),
);
const teach = fc.constantFrom(
  'next',
  'next',
  'skip',
  'pause',
  'resume',
  'resume',
  'remove',
  'readmit',
);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ name, move }) },
  { weight: 2, arbitrary: fc.record({ name, teach }) },
  { weight: 1, arbitrary: fc.record({ name, solve: fc.constant(true) }) },
  { weight: 1, arbitrary: fc.record({ name, seconds: fc.nat(20) }) },
);
const lesson = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('live', 'live', 'homework'),
  seconds: fc.constantFrom(null, 30),
  list: fc.record({ hintOnRequest: fc.boolean(), lives: fc.constantFrom(null, 1) }),
  steps: fc.array(step, { minLength: 20, maxLength: 40 }),
});

function take(room, { name, move, teach, solve, seconds }) {
  if (teach)
    return room.teach(
      teach,
      ['remove', 'readmit'].includes(teach) ? { seat: room.seat(name)?.id } : {},
    );
  if (seconds !== undefined) return room.wait(seconds);
  if (!room.seat(name)?.board) return room.join(name);
  if (solve) return room.solve(name);
  const sent = room.numbered(name, move);
  const { receipt } = room.act(sent);
  const stored = room.changes.length;
  expect(room.act(sent).receipt).toBe(receipt);
  return expect(room.changes).toHaveLength(stored);
}

/** The words and hints that someone with this seat, or with none, may not have been told. */
function secretsFrom({ room }, seat) {
  const isLive = room.mode === 'live';
  if (room.phase === 'ended') return [];
  const dealt = (isLive ? room : seat)?.deck ?? [];
  const isOpen = isLive ? room.phase === 'word' : seat?.board.state === 'playing';
  return ENTRIES.flatMap(({ word, hint }) => {
    if (!dealt.includes(word)) return isLive || seat ? [word, hint] : [];
    if (word !== dealt.at(-1) || !isOpen) return [];
    const isAsked = !room.list.hintOnRequest || seat?.board?.round.hintAsked;
    return [...(seat?.board?.state === 'won' ? [] : [word]), ...(isAsked ? [] : [hint])];
  });
}

function expectNoSecret(view, secrets) {
  const slots = (view.board ?? view.clue)?.slots.map(({ text }) => text) ?? [];
  const text = (JSON.stringify(view) + slots.join('')).toLowerCase();
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
}

test.each(builtInVariants.filter(playsWithClass).map((variant) => [variant.id, variant]))(
  '%s: no secret shows, no move counts twice, and the stored changes give the same room',
  (_, variant) => {
    const property = fc.property(lesson, ({ steps, ...game }) => {
      const room = new Classroom({ ...game, variant });
      for (const early of NAMES.slice(1)) room.join(early);
      room.teach('next');
      for (const one of steps) {
        take(room, one);
        expectNoSecret(room.projector(), secretsFrom(room));
        for (const seat of room.room.seats) {
          expectNoSecret(room.view(seat.name), secretsFrom(room, seat));
          expect(seat.points).toBe(seat.marks.reduce((sum, { points }) => sum + points, 0));
          expect(new Set(seat.marks.map(({ word }) => word)).size).toBe(seat.marks.length);
        }
      }
      const read = room.changes.reduce(applyChange, foundRoom(room.founding));
      expect(read).toEqual(room.room);
      for (const pupil of NAMES)
        expect(pupilView(read, pupil, room.host)).toEqual(room.view(pupil));
    });
    fc.assert(property, { seed: 15, numRuns: 15 });
  },
);
