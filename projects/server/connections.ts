import {
  LIMITS,
  problem,
  problemOfSize,
  type ProblemCode,
  type RequestName,
} from 'guess-the-word/classroom';
import { RateLimiter } from './rate-limiter';
import type { Connection } from './audience';
import type { Caller, Handlers } from './handlers';
import type { OpenGame, ServerContext } from './open-game';
import { isRequestName, readRequest } from './requests';
import { StoreError } from './store/store-error';

type Answer = { ok: true } | { ok: false; code: ProblemCode };

const WRONG: readonly ProblemCode[] = ['no-such-game', 'wrong-key', 'wrong-passphrase'];

/** Answers each message of a connection, within the limits. It never throws. */
export function answerWith(handlers: Handlers, { uptime, report }: ServerContext) {
  const wrongCodes = new RateLimiter(LIMITS.wrongCodesAMinute, 60_000, uptime);

  async function answer(name: RequestName, sent: unknown, caller: Caller): Promise<Answer> {
    const read = readRequest(name, sent);
    if (!read.ok) return read;
    const { request } = read;
    // A token or a key cannot be guessed. So one pupil who tries codes stops no one who has a seat.
    const isByCode = name === 'peek' || name === 'create' || 'name' in request;
    const isBarred = wrongCodes.isExhausted(caller.address);
    if (isBarred && isByCode) return problem('too-many-tries');

    const reply: Answer = await handlers[name](request as never, caller);
    const isWrong = !reply.ok && WRONG.includes(reply.code);
    if (isWrong || ('claim' in request && request.claim)) wrongCodes.take(caller.address);
    // The kind of refusal would tell whether the code exists.
    const isTelling = isWrong || (!reply.ok && reply.code === 'no-seat');
    return isTelling && isBarred ? problem('too-many-tries') : reply;
  }

  return (connection: Connection, address: string): void => {
    const messages = new RateLimiter(LIMITS.messagesASecond, 1000, uptime);
    const followed = new Set<OpenGame>();
    const leave = () => followed.forEach(({ audience }) => audience.remove(connection));
    function follow(game: OpenGame): void {
      followed.add(game);
      if (connection.disconnected) leave();
    }
    const caller = { connection, address, follow };

    connection.on('disconnect', leave).on('error', () => connection.disconnect(true));
    // No request has attachments, and Socket.IO would gather them past its limit.
    connection.conn.on('data', (data) => typeof data !== 'string' && connection.disconnect(true));
    connection.onAny(async (name: unknown, ...values: unknown[]) => {
      const reply = values.at(-1);
      const isAllowed = messages.take();
      if (typeof reply !== 'function') return;
      if (!isAllowed) return reply(problem('too-fast'));
      try {
        if (!isRequestName(name)) return reply(problem('bad-request'));
        reply(problemOfSize(values) ?? (await answer(name, values[0], caller)));
      } catch (error) {
        report(error);
        reply(error instanceof StoreError ? error.problem : problem('failed'));
      }
    });
  };
}
