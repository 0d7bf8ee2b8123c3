// `hangman stump`: the coach guesses the player’s word.
import { coachMessages, LONGEST_STUMP, newStump } from 'guess-the-word/solver';
import { coachOfFlags } from '../coach/coach';
import { wholeNumberOf } from '../command-line/flag';
import type { CoachFlags } from '../command-line/flags';
import { commandOf, means } from '../play/commands';
import { messages as game } from '../play/messages';
import { drawTitle } from '../play/text-game';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';
import { STUMP_COMMANDS, StumpRound, type Exit } from './round';

/** The player thinks of a word, and the coach guesses it. */
export async function stump(flags: CoachFlags, terminal: Terminal): Promise<void> {
  const { coach, spelling } = await coachOfFlags(flags, terminal);
  terminal.out.printAll(drawTitle(m.title, [m.instructions], STUMP_COMMANDS, terminal));
  let exit: Exit;
  do {
    terminal.out.print();
    const length = await askLength(terminal);
    if (length === null) break;
    exit = await new StumpRound(newStump(length, flags.lives), coach, spelling, terminal).play();
  } while (exit === 'new' || (exit === 'over' && (await wantsAnother(terminal))));
  terminal.out.print(terminal.say(game.goodbye));
}

async function askLength(terminal: Terminal): Promise<number | null> {
  for (;;) {
    const line = await terminal.ask(m.askLength);
    if (line === null || commandOf(line) === 'quit') return null;
    const length = wholeNumberOf(line, 1, LONGEST_STUMP);
    if (length) return length;
    terminal.tell('yellow', coachMessages.stumpLength({ most: LONGEST_STUMP }));
  }
}

async function wantsAnother(terminal: Terminal): Promise<boolean> {
  for (;;) {
    const line = (await terminal.ask(game.askAgain)) ?? ':quit';
    if (means(game.yes, line, terminal.say) || commandOf(line) === 'new') return true;
    if (means(game.no, line, terminal.say) || commandOf(line) === 'quit') return false;
    terminal.tell('yellow', game.notYesOrNo);
  }
}
