import type { Terminal } from '../terminal/terminal';
import type { Reply } from './reply';
import type { Session } from './session';

/** Plays for a script: one JSON line at the start, and one for each line read. */
export async function playJson(session: Session, terminal: Terminal): Promise<void> {
  let reply: Reply | null = session.begin();
  while (reply) {
    terminal.out.printJson(toJson(reply, terminal));
    const line = await terminal.input.read();
    reply = line === null ? null : await session.obey(line);
  }
}

function toJson({ kind, view, sentences, coaching }: Reply, { say, sayAll }: Terminal) {
  const { state, mask, livesLeft, score, hint, answer } = view;
  const { status, ending, share } = view.texts;
  return {
    state,
    mask,
    livesLeft,
    score,
    hint,
    answer,
    message: sayAll(kind === 'played' ? [...sentences, ...ending] : sentences) || sayAll(status),
    refused: kind === 'refused',
    status: status.map(say),
    share: share && share.map(say).join('\n'),
    total: view.match.totals.score,
    ...coaching,
  };
}
