import { styled } from '../terminal/line';
import { Interrupted } from '../terminal/line-reader';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';
import type { Reply } from './reply';
import type { Session } from './session';

const HURRY_SECONDS = 5;

export const secondsUntil = (deadline: number, { runtime }: Terminal) =>
  Math.max(Math.ceil((deadline - runtime.now().getTime()) / 1000), 0);

/** Waits for the player's move, and sends the one that ends the round if its deadline comes first. */
export async function againstClock(
  move: () => Promise<Reply | null>,
  session: Session,
  terminal: Terminal,
): Promise<Reply | null> {
  const { deadline } = session.game.view;
  if (deadline === null) return move();

  const { input, runtime, say } = terminal;
  let timer: NodeJS.Timeout | undefined;
  const tick = () => {
    const seconds = secondsUntil(deadline, terminal);
    const style = seconds > HURRY_SECONDS ? 'yellow' : 'red';
    input.showBeforePrompt([styled(style, say(m.countdown({ seconds }))), ' ']);
    if (seconds === 0) input.interrupt();
    const left = Math.max(deadline - runtime.now().getTime(), 0);
    timer = setTimeout(tick, left % 1000 || (seconds > 0 ? 1000 : 0));
  };
  tick();
  try {
    return await move();
  } catch (error) {
    if (error instanceof Interrupted) return session.play({ kind: 'timeout' });
    throw error;
  } finally {
    clearTimeout(timer);
    input.showBeforePrompt('');
  }
}
