import fc from 'fast-check';
import { builtInVariants } from 'guess-the-word/variants';
import { playsWithClass, pupilView } from '../index';
import { Classroom, ENTRIES } from '../spec-helpers/classroom';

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
  if (teach === 'remove' || teach === 'readmit') return room.remove(name, teach === 'remove');
  if (teach) return room.room.work.mode === 'live' && room.teach(teach);
  if (seconds !== undefined) return room.wait(seconds);
  if (!room.seat(name)) return room.join(name);
  if (!room.seat(name).play.board) return undefined;
  if (solve) return room.solve(name);
  const sent = room.numbered(name, move);
  const { receipt } = room.act(sent);
  const stored = room.room;
  expect(room.act(sent).receipt).toBe(receipt);
  return expect(room.room).toBe(stored);
}

/** The words and hints that someone with this seat, or with none, may not have been told. */
function secretsFrom({ room: { work, pace } }, board) {
  if (pace.phase === 'ended') return [];
  const isOpen = work.mode === 'live' ? pace.phase === 'word' : board?.state === 'playing';
  return ENTRIES.flatMap(({ word, hint }) => {
    if (!pace.deck.includes(word)) return [word, hint];
    if (word !== pace.deck.at(-1) || !isOpen) return [];
    const isAsked = !work.settings.hintOnRequest || board?.round.hintAsked;
    return [...(board?.state === 'won' ? [] : [word]), ...(isAsked ? [] : [hint])];
  });
}

function expectNoSecret(view, secrets) {
  const slots = (view.board ?? view.clue)?.slots.map(({ text }) => text) ?? [];
  const text = (JSON.stringify(view) + slots.join('')).toLowerCase();
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
}

test.each(builtInVariants.filter(playsWithClass).map((variant) => [variant.id, variant]))(
  '%s: no secret shows, no move counts twice, and a stored room gives the same views',
  (_, variant) => {
    const property = fc.property(lesson, ({ steps, ...game }) => {
      const room = new Classroom({ ...game, variant });
      const isLive = game.mode === 'live';
      for (const early of isLive ? NAMES.slice(1) : ['Ana']) room.join(early);
      if (isLive) room.teach('next');
      for (const one of steps) {
        take(room, isLive ? one : { ...one, name: 'Ana' });
        if (isLive) expectNoSecret(room.projector(), secretsFrom(room));
        for (const { name, go, play } of room.room.seats) {
          expectNoSecret(room.view(name), secretsFrom(room, play.board));
          expect(new Set(room.marks[name].map(({ word }) => word)).size).toBe(go.played);
          expect(go.played + go.left).toBeLessThanOrEqual(ENTRIES.length);
        }
      }
      const read = JSON.parse(JSON.stringify(room.room));
      for (const pupil of NAMES)
        expect(pupilView(read, pupil, room.context)).toEqual(room.view(pupil));
    });
    fc.assert(property, { seed: 15, numRuns: 15 });
  },
);
