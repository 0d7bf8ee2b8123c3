// The shape of each request. Anyone may have written one, so all of it is checked and bounded.
import {
  codeIn,
  isClassRequest,
  LIMITS,
  problem,
  type ClassRequestName,
  type Problem,
  type Request,
  type RequestName,
} from 'guess-the-word/classroom';
import {
  classLinkSchema,
  learnLogSchema,
  mediaData,
  mediaId,
  listEntry,
  listLanguages,
  listSource,
  sentFields,
} from 'guess-the-word/records';
import * as v from 'valibot';

/** The classroom checks its own. */
export type OwnRequestName = Exclude<RequestName, ClassRequestName>;

const { id, name, time } = sentFields;
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const code = v.pipe(
  text(500),
  v.transform((typed) => codeIn(typed).replace(/\W/g, '')),
);
const token = v.pipe(text(200), v.minLength(32));
const key = v.pipe(text(200), v.trim());
const seatPass = { code, token };
const teacherPass = { code, key };
const inClass = { key, classId: id };
const passphrase = v.optional(text(1000));
const seconds = v.nullable(whole(LIMITS.shortestClock, LIMITS.longestClock));
const seat = text(100);

const listId = v.pipe(text(200), v.regex(/^[^\0]+$/));
const list = v.object({
  id: listId,
  name: text(2000),
  ...listLanguages,
  entries: v.pipe(v.array(listEntry), v.nonEmpty()),
  source: v.optional(listSource),
  savedAt: time,
});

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
  v.object({ type: v.picklist(['pause', 'resume', 'end', 'lock', 'unlock', 'clear']) }),
  v.object({ type: v.literal('clock'), seconds }),
  v.object({ type: v.literal('rename'), seat, name }),
  v.object({ type: v.literal('team'), seat, team: whole(0) }),
  v.object({ type: v.picklist(['remove', 'readmit']), seat }),
  v.object({ type: v.picklist(['allow', 'deny']), seat, check: text(10) }),
]);

export const SHAPES: { [Name in OwnRequestName]: v.GenericSchema<unknown, Request<Name>> } = {
  create: v.object({
    mode: v.picklist(['live', 'homework']),
    list: classLinkSchema,
    seconds: v.optional(seconds),
    teams: v.optional(v.union([v.literal(0), whole(2, LIMITS.teams)])),
    closesAt: v.optional(v.nullable(v.number())),
    friends: v.optional(v.object({ words: whole(1, LIMITS.wordsAList) })),
    passphrase,
  }),
  rematch: v.object(seatPass),
  peek: v.object({ code, token: v.optional(token) }),
  join: v.object({
    ...seatPass,
    name: v.optional(name),
    claim: v.optional(v.boolean()),
    again: v.optional(v.boolean()),
  }),
  move: v.object({ ...seatPass, number: whole(1), word: whole(0), move }),
  myMarks: v.object(seatPass),
  project: v.object(teacherPass),
  seats: v.object(teacherPass),
  teach: v.object({ ...teacherPass, command }),
  results: v.object(teacherPass),
  manageGame: v.object({ ...teacherPass, action: v.picklist(['remove', 'restore', 'erase']) }),
  adoptGame: v.object({
    ...teacherPass,
    gameKey: key,
    into: v.optional(v.object({ classId: id, id })),
  }),

  signUp: v.object({ token, passphrase, invitation: v.optional(key) }),
  signIn: v.object({ phrase: key, token, bring: v.optional(key) }),
  signOut: v.object({ key }),
  teacher: v.object({ key, name: v.optional(name) }),
  newPhrase: v.object({ key }),
  invite: v.object(inClass),
  acceptInvitation: v.object({ key, invitation: key }),
  colleagues: v.object(inClass),
  removeColleague: v.object({ ...inClass, teacherId: id }),
  lists: v.object({ key }),
  list: v.object({ key, id: listId }),
  saveLists: v.object({ key, lists: v.array(list) }),
  removeList: v.object({ key, id: listId }),

  cards: v.object(inClass),
  replaceCard: v.object({ ...inClass, pupilId: id }),
  addTablet: v.object({ ...inClass, token }),
  tablets: v.object(inClass),
  removeTablet: v.object({ ...inClass, id }),
  signInPupil: v.object({ card: code, token }),
  pupilHome: v.object({ token }),
  myPractice: v.object({ token }),
  addReviews: v.object({
    token,
    steps: v.pipe(
      learnLogSchema,
      v.check((log) =>
        Object.entries(log).every(
          ([word, { reviews }]) => /^[^\0]{1,500}$/.test(word) && reviews.length < 10_000,
        ),
      ),
    ),
  }),
  testSheet: v.object(seatPass),
  writeAnswer: v.object({ ...seatPass, number: whole(1), text: sentFields.cutTo(200) }),
  handIn: v.object(seatPass),
  missingMedia: v.object({ key, ids: v.pipe(v.array(mediaId), v.maxLength(10_000)) }),
  putMedia: v.object({ key, id: mediaId, data: mediaData }),
  media: v.object({ token: key, code: v.optional(code), id: mediaId }),
  signOutPupil: v.object({ token }),
  tabletNames: v.object({ tablet: token }),
  tapName: v.object({ tablet: token, pupilId: id, token }),
};

const withKey = v.looseObject({ key });

export const isRequestName = (sent: unknown): sent is RequestName =>
  isClassRequest(sent) || (typeof sent === 'string' && Object.hasOwn(SHAPES, sent));

const tooManyWords = v.object({
  list: v.object({ entries: v.pipe(v.array(v.unknown()), v.minLength(LIMITS.wordsAList + 1)) }),
});

export function readRequest(
  requestName: RequestName,
  sent: unknown,
): { ok: true; request: object } | Problem {
  if (requestName === 'create' && v.is(tooManyWords, sent)) {
    return problem('too-many-words', { most: LIMITS.wordsAList });
  }
  const read = v.safeParse(isClassRequest(requestName) ? withKey : SHAPES[requestName], sent, {
    abortEarly: true,
  });
  if (read.success) return { ok: true, request: read.output };
  const isClock = read.issues[0].path?.at(-1)?.key === 'seconds';
  const range = { least: LIMITS.shortestClock, most: LIMITS.longestClock };
  return isClock ? problem('bad-clock', range) : problem('bad-request');
}
