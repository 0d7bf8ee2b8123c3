import { newToken, problem } from 'guess-the-word/classroom';
import type { Variant } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { playSeat } from './play-seat';
import { needs, Remote, serverOf, unlessRefused } from './remote';
import { seatPath, tokenAt } from './seat-file';
import { SeatSession } from './seat-session';
import { takeTest } from './take-test';

interface JoinFlags {
  server?: string;
  name?: string;
  card?: string;
  claim?: boolean;
  json?: boolean;
}

export async function join(
  typed: string,
  variants: readonly Variant[],
  { server, card, claim, json = false, ...flags }: JoinFlags,
  terminal: Terminal,
): Promise<void> {
  await Remote.use(serverOf(server, typed), terminal, async (remote) => {
    const { game } = unlessRefused(await remote.ask('peek', { code: typed }));
    const { code, settings, title } = game;
    if (card === undefined && game.needsCard && flags.name === undefined) needs(card, '--card');
    const asked = async () =>
      flags.name ?? (json ? null : await terminal.ask(m.askName)) ?? undefined;
    const name = card === undefined ? needs(await asked(), '--name') : undefined;
    const pass = {
      code,
      token: name === undefined ? newToken() : tokenAt(seatPath(code, name, terminal.runtime)),
    };
    if (card !== undefined)
      unlessRefused(await remote.ask('signInPupil', { card, token: pass.token }));

    try {
      if (game.activity === 'test' && card !== undefined)
        return await takeTest(remote, pass, json, terminal);

      const reply = await remote.ask('join', { ...pass, name, claim });
      if (!reply.ok && reply.code === 'name-taken') throw new UsageError(reply.text, m.claimTip);
      const { view } = unlessRefused(reply);
      if (view.phase === 'ended') throw new UsageError(problem('ended').text);

      // The server judges, so a plug-in that this computer lacks still plays, on a plain board.
      const variant = variants.find(({ id }) => id === settings.variant) ?? {
        ...wordList,
        id: settings.variant,
        name: title,
        instructions: [],
      };
      await playSeat(new SeatSession(remote, pass, variant, view), json, terminal);
    } finally {
      // Else each run would count as one more of the pupil's devices, and push a real one out.
      if (card !== undefined) await remote.connection.ask('signOutPupil', pass);
    }
  });
}
