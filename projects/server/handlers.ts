import {
  found,
  LIMITS,
  newToken,
  posterOf,
  problem,
  projectorView,
  pupilView,
  teacherView,
  type Problem,
  type Reply,
  type Request,
  type RequestName,
  type TeacherPass,
} from 'guess-the-word/classroom';
import type { Variant } from 'guess-the-word/engine';
import { RateLimiter } from './rate-limiter';
import type { Connection, Role } from './audience';
import { expiryOf, type OpenGame, type ServerContext } from './open-game';
import type { OpenGames } from './open-games';
import { hasHash, hashOf, newCode } from './secrets';

export interface Caller {
  connection: Connection;
  address: string;
  /** Takes the connection out of the game's audience when it closes. */
  follow(game: OpenGame): void;
}

export type Handlers = {
  [Name in RequestName]: (request: Request<Name>, caller: Caller) => Promise<Reply<Name>>;
};

const HOUR = 60 * 60 * 1000;

export function createHandlers(
  games: OpenGames,
  variants: ReadonlyMap<string, Variant>,
  passphrase: string | undefined,
  { store, random, now, uptime, keepsDays }: ServerContext,
): Handlers {
  const newGames = new RateLimiter(LIMITS.newGamesAnHour, HOUR, uptime);

  async function inGame<Result>(code: string, work: (game: OpenGame) => Promise<Result>) {
    const game = await games.get(code);
    return 'ok' in game ? game : work(game);
  }

  const asTeacher = <Result>(
    { code, key }: TeacherPass,
    work: (game: OpenGame) => Promise<Result>,
  ) =>
    inGame<Result | Problem>(code, async (game) =>
      hasHash(key, game.room.keyHash) ? work(game) : problem('wrong-key'),
    );

  const attend = <Shown>(
    pass: TeacherPass,
    role: Role,
    caller: Caller,
    show: (game: OpenGame) => Shown,
  ) =>
    asTeacher(pass, (game) =>
      game.run({ type: 'wait' }, () => {
        game.audience.staff[role].add(caller.connection);
        caller.follow(game);
        return { ok: true as const, ...show(game) };
      }),
    );

  return {
    async create(request, { address }) {
      if (passphrase && !hasHash(request.passphrase ?? '', hashOf(passphrase))) {
        return problem('wrong-passphrase');
      }
      const variant = variants.get(request.list.variant);
      if (!variant) return problem('no-such-variant', { variant: request.list.variant });
      if (!newGames.take(address) || (await store.count()) >= LIMITS.games) {
        return problem('too-many-games');
      }
      for (;;) {
        const [code, key] = [newCode(), newToken()];
        const made = found(
          request,
          { code, keyHash: hashOf(key) },
          { variant, random, now: now() },
        );
        if (!made.ok) return made;
        const expiresAt = expiryOf(made.founding.rules.closesAt, now(), keepsDays);
        if (await store.create(made.founding, expiresAt)) return { ok: true, code, key };
      }
    },

    peek: ({ code }) =>
      inGame(code, (game) =>
        game.run({ type: 'wait' }, ({ room }) => ({ ok: true as const, poster: posterOf(room) })),
      ),

    join: ({ code, token, name, claim }, caller) =>
      inGame(code, (game) => {
        const tokenHash = hashOf(token);
        return game.run({ type: 'join', tokenHash, name, claim }, ({ room, outcome }) => {
          if (!outcome.ok) return outcome;
          game.audience.pupils.set(caller.connection, tokenHash);
          caller.follow(game);
          return { ok: true as const, view: pupilView(room, tokenHash, game.host())! };
        });
      }),

    move: ({ code, token, number, word, move }, { connection }) =>
      inGame(code, (game) => {
        const tokenHash = hashOf(token);
        return game.run(
          { type: 'move', tokenHash, number, word, move },
          ({ room, outcome, change }) => {
            if (!outcome.ok) {
              // Time has passed, and a refusal brings no view.
              if (change) game.audience.tell(change.events);
              return outcome;
            }
            const view = pupilView(room, tokenHash, game.host(), outcome.played)!;
            return { ok: true as const, receipt: outcome.receipt!, view };
          },
          game.audience.pupils.get(connection) === tokenHash ? connection : undefined,
        );
      }),

    watch: (pass, caller) =>
      attend(pass, 'teacher', caller, (game) => ({
        view: teacherView(game.room, game.host(), game.expiresAt),
        list: game.room.list,
      })),

    project: (pass, caller) =>
      attend(pass, 'projector', caller, (game) => ({
        view: projectorView(game.room, game.host()),
      })),

    teach: ({ command, ...pass }) =>
      asTeacher(pass, (game) =>
        game.run({ type: 'teach', command }, ({ outcome }) =>
          outcome.ok ? { ok: true as const } : outcome,
        ),
      ),

    delete: (pass) => asTeacher(pass, (game) => game.delete().then(() => ({ ok: true as const }))),
  };
}
