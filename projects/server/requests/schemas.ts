// The shape of each request. Anyone may have written one, so all of it is checked and bounded.
import {
  codeIn,
  LIMITS,
  problem,
  type Problem,
  type Request,
  type RequestName,
} from 'guess-the-word/classroom';
import { classLinkFormat, MAX_NAME_LENGTH, type ClassLink } from 'guess-the-word/records';
import { cleanText } from 'guess-the-word/words';
import * as v from 'valibot';

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const code = v.pipe(text(500), v.transform(codeIn));
const seatPass = { code, token: v.pipe(text(200), v.minLength(32)) };
const teacherPass = { code, key: v.pipe(text(200), v.trim()) };
const seconds = v.nullable(whole(LIMITS.shortestClock, LIMITS.longestClock));
const closesAt = v.nullable(v.number());
const seat = text(100);
const name = v.pipe(
  text(2000),
  v.transform((typed) => cleanText([...cleanText(typed)].slice(0, MAX_NAME_LENGTH).join(''))),
);

const list = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const read = classLinkFormat.read(classLinkFormat.write(dataset.value as ClassLink));
    if (read.ok) return read.value;
    addIssue();
    return NEVER;
  }),
);

// Longer than any guess that the rules take, so that it is they who say why.
const guess = text(4000);
const move = v.variant('kind', [
  v.object({ kind: v.literal('letter'), letter: guess }),
  v.object({ kind: v.literal('answer'), text: guess }),
  v.object({ kind: v.literal('action'), action: guess }),
  v.object({ kind: v.picklist(['reveal', 'hint', 'next']) }),
]);

const command = v.variant('type', [
  v.object({ type: v.picklist(['next', 'skip']), step: whole(0) }),
  v.object({ type: v.picklist(['pause', 'resume', 'end', 'lock', 'unlock']) }),
  v.object({ type: v.literal('clock'), seconds }),
  v.object({ type: v.literal('closing'), closesAt }),
  v.object({ type: v.literal('rename'), seat, name }),
  v.object({ type: v.literal('team'), seat, team: whole(0) }),
  v.object({ type: v.picklist(['remove', 'readmit']), seat }),
  v.object({ type: v.picklist(['allow', 'deny']), seat, check: text(10) }),
]);

const SHAPES: { [Name in RequestName]: v.GenericSchema<unknown, Request<Name>> } = {
  create: v.object({
    mode: v.picklist(['live', 'homework']),
    list,
    seconds: v.optional(seconds),
    teams: v.optional(v.union([v.literal(0), whole(2, LIMITS.teams)])),
    closesAt: v.optional(closesAt),
    passphrase: v.optional(text(1000)),
  }),
  peek: v.object({ code }),
  join: v.object({ ...seatPass, name: v.optional(name), claim: v.optional(v.boolean()) }),
  move: v.object({ ...seatPass, number: whole(1), word: whole(0), move }),
  watch: v.object(teacherPass),
  project: v.object(teacherPass),
  teach: v.object({ ...teacherPass, command }),
  delete: v.object(teacherPass),
};

export const isRequestName = (sent: unknown): sent is RequestName =>
  typeof sent === 'string' && Object.hasOwn(SHAPES, sent);

const tooManyWords = v.object({
  list: v.object({ entries: v.pipe(v.array(v.unknown()), v.minLength(LIMITS.wordsAList + 1)) }),
});

export function readRequest<Name extends RequestName>(
  requestName: Name,
  sent: unknown,
): { ok: true; request: Request<Name> } | Problem {
  if (requestName === 'create' && v.is(tooManyWords, sent)) {
    return problem('too-many-words', { most: LIMITS.wordsAList });
  }
  const read = v.safeParse(SHAPES[requestName], sent, { abortEarly: true });
  if (read.success) return { ok: true, request: read.output as Request<Name> };
  const isClock = read.issues[0].path?.at(-1)?.key === 'seconds';
  const range = { least: LIMITS.shortestClock, most: LIMITS.longestClock };
  return isClock ? problem('bad-clock', range) : problem('bad-request');
}
