import { positionOfMask } from 'guess-the-word/solver';
import type { CoachFlags } from '../command-line/flags';
import { Progress } from '../terminal/progress';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { adviceAsJson, coachOfFlags, describeAdvice } from './coach';
import { messages as m } from './messages';

const BUDGET = 2000;
// `--use` is a mask for “mouse”, so only the list can tell it from a flag such as `--bogus`.
const LIKE_A_FLAG = /^--[a-z]{3,}(-[a-z]{3,})*(=|$)/;

interface SolveFlags extends CoachFlags {
  missed?: string[];
  /** Whether the mask came after `--`, which ends the flags. */
  isLiteral: boolean;
}

export async function solve(masks: string[], flags: SolveFlags, terminal: Terminal): Promise<void> {
  if (masks.length > 1) {
    throw new UsageError(m.excessMasks({ masks: masks.map((text) => `“${text}”`).join(', ') }));
  }
  const [mask = ''] = masks;
  const { out, sayAll } = terminal;
  const { coach, spelling } = await coachOfFlags(flags, terminal);
  const position = positionOfMask(mask, flags.missed?.join(' '), flags.lives);
  const progress = new Progress(m.searching, terminal);
  const budget = flags.exact ? Infinity : BUDGET;
  const advice = coach.advise(position, { budget, onBusy: progress.tick });
  progress.end();

  if (!('code' in advice)) {
    if (flags.json) return out.printJson(adviceAsJson(advice));
    return out.print(sayAll(describeAdvice(advice, spelling)));
  }
  // That no word fits is an answer. The other refusals are about how the question was put.
  if (advice.code !== 'no-word-fits') throw new UsageError(advice.text);
  if (LIKE_A_FLAG.test(mask) && !flags.isLiteral) {
    throw new UsageError(m.flagOrMask({ flag: mask, mask: mask.replaceAll('-', '_') }));
  }
  const hunch = coach.guess(position);
  const guess = 'code' in hunch ? null : hunch;
  if (flags.json) out.printJson(adviceAsJson(guess));
  else out.print(sayAll(guess ? describeAdvice(guess, spelling) : [advice.text]));
}
