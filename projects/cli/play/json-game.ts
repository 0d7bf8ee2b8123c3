import type { View } from 'guess-the-word/engine';
import type { Terminal } from '../terminal/terminal';
import { againstClock } from './countdown';
import type { Reply } from './reply';
import type { Session } from './session';

/** Plays for a script: one JSON line at the start, one for each line read, and one when time is up. */
export async function playJson(session: Session, first: Reply, terminal: Terminal): Promise<void> {
  async function move() {
    const line = await terminal.input.read();
    return line === null ? null : session.obey(line);
  }
  let reply: Reply | null = first;
  while (reply) {
    terminal.out.printJson(toJson(reply, terminal));
    reply = await againstClock(move, session, terminal);
  }
}

export function toJson(
  { kind, view, sentences, wordToShow, coaching }: Reply,
  { say, sayAll }: Terminal,
) {
  const { state, mask, livesLeft, score, hint, written } = view;
  const { status, ending, share } = view.texts;
  return {
    state,
    mask,
    livesLeft,
    score,
    hint,
    answer: written,
    message: sayAll(kind === 'played' ? [...sentences, ...ending] : sentences) || sayAll(status),
    refused: kind === 'refused',
    status: status.map(say),
    share: share && share.map(say).join('\n'),
    total: view.match.totals.score,
    picture: view.picture ?? null,
    example: view.example,
    show: wordToShow ?? null,
    language: view.spelling.language,
    chance: view.chance,
    rows: view.rows,
    deadline: view.deadline,
    players: playersOf(view),
    ...coaching,
  };
}

function playersOf({ players, match, score }: View) {
  return match.players.map(({ name, hasTurn, won, score: total }, at) => ({
    name,
    hasTurn,
    score: players[at]?.score ?? (hasTurn ? score : 0),
    total,
    won,
  }));
}
