// Reads each message of a connection, holds it to the limits, and finds its handler.
import { setImmediate } from 'node:timers/promises';
import {
  isClassRequest,
  LIMITS,
  problem,
  problemOfSize,
  Refused,
  type Problem,
  type ProblemCode,
  type RequestName,
} from 'guess-the-word/classroom';
import { sequential } from 'guess-the-word/records';
import type { Connection } from './context';
import type { Monitor } from './monitoring';
import { RateLimiter } from './rate-limiter';
import { findTeacher, type Caller, type RequestHandlers, type Services } from './requests/access';
import { answerTeacher, gameHandlers } from './requests/classes';
import { mediaHandlers } from './requests/media';
import { cardHandlers, pupilHandlers } from './requests/pupils';
import { rematchHandlers } from './requests/rematch';
import { isRequestName, readRequest, type OwnRequestName } from './requests/schemas';
import { seatHandlers } from './requests/seats';
import { colleagueHandlers, listHandlers, signInHandlers } from './requests/teachers';
import { teachingHandlers } from './requests/teaching';
import { weekHandlers } from './requests/week';
import { hashOf, isPhrase } from './secrets';
import { problemOfFault } from './store/faults';
import { findPupil } from './store/pupil-home';

type Reply = { ok: true } | Problem;
type Sent = Partial<Record<'key' | 'token' | 'name' | 'invitation', string>>;

const handlers: RequestHandlers<OwnRequestName> = {
  ...signInHandlers,
  ...colleagueHandlers,
  ...listHandlers,
  ...cardHandlers,
  ...pupilHandlers,
  ...weekHandlers,
  ...mediaHandlers,
  ...gameHandlers,
  ...seatHandlers,
  ...rematchHandlers,
  ...teachingHandlers,
};

/** Answers that tell a guesser something, by what was guessed. */
const GUESSED: Partial<Record<ProblemCode, 'code' | 'card' | 'passphrase' | 'phrase'>> = {
  'no-such-game': 'code',
  'wrong-key': 'code',
  'wrong-card': 'card',
  'wrong-passphrase': 'passphrase',
  'wrong-phrase': 'phrase',
  'wrong-invitation': 'phrase',
};
const ABOUT_A_CODE: readonly ProblemCode[] = [
  'no-such-game',
  'wrong-key',
  'no-seat',
  'needs-card',
  'not-open-yet',
];

/** These come from whole classes at once, as after a restart, and each costs several moves. */
const ARRIVALS: readonly RequestName[] = ['join', 'pupilHome', 'myPractice', 'testSheet'];
const ARRIVALS_AT_ONCE = 4;

/** Never throws. */
export function answerWith(services: Services, monitor: Monitor) {
  const { uptime, report, store } = services;
  const wrongGuesses = new RateLimiter(LIMITS.wrongCodesAMinute, 60_000, uptime);

  const inTurn = sequential();
  let arrivals = 0;

  async function handle(name: RequestName, request: Sent, caller: Caller): Promise<Reply> {
    // SQLite never waits, so without a pause no other room would be heard until all were in.
    if (ARRIVALS.includes(name))
      await inTurn(async () => ++arrivals % ARRIVALS_AT_ONCE || setImmediate());
    try {
      if (isClassRequest(name))
        return await answerTeacher(name, request as { key: string }, services);
      return { ok: true, ...(await handlers[name](request as never, services, caller)) };
    } catch (error) {
      if (error instanceof Refused) return error.problem;
      throw error;
    }
  }

  /** Whoever is signed in answers for their own guesses, and not for their network's. */
  async function guesserOf({ key, token }: Sent, { address }: Caller): Promise<string> {
    const pupil = typeof token === 'string' && (await findPupil(store.sql, hashOf(token)));
    if (pupil) return `${pupil.classId} ${pupil.id}`;
    return (key && (await findTeacher(store.sql, key))?.id) || address;
  }

  async function answer(
    name: RequestName,
    request: Sent,
    caller: Caller,
    wrongPhrases: RateLimiter,
  ): Promise<Reply> {
    const { address } = caller;
    const isByPhrase =
      name === 'signIn' || request.invitation !== undefined || isPhrase(request.key ?? '');
    // A token cannot be guessed, so what needs one goes ahead however many codes were tried.
    const isByCode = name === 'peek' || (name === 'join' && request.name !== undefined);
    const isBarred =
      (isByPhrase && wrongPhrases.isExhausted()) ||
      (isByCode && wrongGuesses.isExhausted(`code ${await guesserOf(request, caller)}`)) ||
      (name === 'signInPupil' && wrongGuesses.isExhausted(`card ${address}`)) ||
      ((name === 'create' || name === 'signUp') &&
        wrongGuesses.isExhausted(`passphrase ${address}`));
    if (isBarred) return problem('too-many-tries');

    const reply = await handle(name, request, caller);
    if (reply.ok) return reply;
    const guessed = GUESSED[reply.code];
    if (isByPhrase && (guessed || reply.code === 'not-signed-in')) wrongPhrases.take();
    if (guessed === 'card' || guessed === 'passphrase') wrongGuesses.take(`${guessed} ${address}`);
    if (!ABOUT_A_CODE.includes(reply.code)) return reply;
    // The kind of refusal would tell whether the code exists.
    const guesser = `code ${await guesserOf(request, caller)}`;
    const isAllowed = guessed ? wrongGuesses.take(guesser) : !wrongGuesses.isExhausted(guesser);
    return isAllowed ? reply : problem('too-many-tries');
  }

  return (connection: Connection, address: string): void => {
    const messages = new RateLimiter(LIMITS.messagesASecond, 1000, uptime);
    const classRequests = new RateLimiter(LIMITS.classRequestsASecond, 1000, uptime);
    const wrongPhrases = new RateLimiter(LIMITS.wrongPhrasesAMinute, 60_000, uptime);

    connection.on('error', () => connection.disconnect(true));
    connection.on('disconnect', () => {
      services.rooms.leave(connection);
      services.listeners.remove(connection);
    });
    // No request has attachments, and Socket.IO would gather them past its limit.
    connection.conn.on('data', (data) => typeof data !== 'string' && connection.disconnect(true));
    connection.onAny(async (name: unknown, ...values: unknown[]) => {
      const acknowledge = values.at(-1);
      const isAllowed = (isClassRequest(name) ? classRequests : messages).take();
      if (typeof acknowledge !== 'function') return;
      if (!isRequestName(name)) return acknowledge(problem(isAllowed ? 'bad-request' : 'too-fast'));
      const since = uptime();
      function reply(answered: Reply): void {
        monitor.note(name as RequestName, answered.ok ? 'ok' : answered.code, uptime() - since);
        (acknowledge as (answer: Reply) => void)(answered);
      }
      if (!isAllowed) return reply(problem('too-fast'));
      try {
        const read = problemOfSize(values) ?? readRequest(name, values[0]);
        reply(
          read.ok ? await answer(name, read.request, { connection, address }, wrongPhrases) : read,
        );
      } catch (error) {
        report(error);
        reply(problemOfFault(error));
      }
    });
  };
}
