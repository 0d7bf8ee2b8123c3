import { problem } from 'guess-the-word/classroom';
import type { Variant } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { playSeat } from './play-seat';
import { Remote, serverOf, unlessRefused } from './remote';
import { seatPath, tokenAt } from './seat-file';
import { SeatSession } from './seat-session';

interface JoinFlags {
  server?: string;
  name?: string;
  claim?: boolean;
  json?: boolean;
}

export async function join(
  typed: string,
  variants: readonly Variant[],
  { server, claim, json = false, ...flags }: JoinFlags,
  terminal: Terminal,
): Promise<void> {
  await Remote.use(serverOf(server, typed), terminal, async (remote) => {
    const { code, settings, title } = unlessRefused(
      await remote.ask('peek', { code: typed }),
    ).poster;
    const name = flags.name ?? (json ? null : await terminal.ask(m.askName));
    if (name === null) throw new UsageError(m.needsFlag({ flag: '--name' }));
    const pass = { code, token: tokenAt(seatPath(code, name, terminal.runtime)) };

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
  });
}
