import { labelOf, type Spelling, type Text } from 'guess-the-word/engine';
import {
  answerStump,
  contradictionsOf,
  positionOfStump,
  stumpState,
  undoStump,
  type Coach,
  type Stump,
} from 'guess-the-word/solver';
import { commandOf, means } from '../play/commands';
import { messages as game } from '../play/messages';
import type { Terminal } from '../terminal/terminal';
import { drawStump } from './board';
import { messages as m } from './messages';

export const STUMP_COMMANDS = game.commands({ commands: ':undo :new :quit' });

/** How a round was left. */
export type Exit = 'over' | 'new' | 'quit';

/** One word: the coach asks for letters until it wins or loses, and then for the word. */
export class StumpRound {
  constructor(
    private stump: Stump,
    private readonly coach: Coach,
    private readonly spelling: Spelling,
    private readonly terminal: Terminal,
  ) {}

  async play(): Promise<Exit> {
    for (;;) {
      const drawn = this.stump;
      this.terminal.out.printAll(drawStump(drawn, this.spelling, this.terminal));
      const letter = this.nextLetter();
      const question = letter ? m.askPlaces({ letter: labelOf(letter, this.spelling) }) : m.askWord;
      while (this.stump === drawn) {
        const line = (await this.terminal.ask(question)) ?? ':quit';
        const command = commandOf(line);
        if (command === 'new' || command === 'quit') return command;
        if (command) this.obey(command);
        else if (letter) this.mark(letter, line);
        else return this.check(line);
      }
    }
  }

  /** Null once the coach has no more to ask, which it then says. */
  private nextLetter(): string | null {
    const { stump, terminal } = this;
    const position = positionOfStump(stump);
    const state = stumpState(stump);
    if (state === 'playing') {
      const hunch = this.coach.guess(position);
      if (!('code' in hunch)) return hunch.letter;
      terminal.tell('yellow', hunch.text);
    } else {
      const word = position.slots.join('');
      terminal.tell(['bold', 'blue'], state === 'guessed' ? m.guessed({ word }) : m.stumped);
    }
    return null;
  }

  private obey(command: string): void {
    if (command !== 'undo') this.refuse(game.noSuchCommand({ command }), STUMP_COMMANDS);
    else if (this.stump.answers.length === 0) this.refuse(m.nothingToUndo);
    else this.stump = undoStump(this.stump);
  }

  private mark(letter: string, line: string): void {
    const isMiss = line === '0' || means(game.no, line, this.terminal.say);
    if (!isMiss && !/^[\d\s,;]*$/.test(line)) return this.refuse(m.notPlaces);
    // In a word of up to nine letters, `25` can only mean two places.
    const numbers = isMiss ? [] : (line.match(this.stump.length < 10 ? /\d/g : /\d+/g) ?? []);
    const answered = answerStump(
      this.stump,
      letter,
      numbers.map((number) => Number(number) - 1),
    );
    if ('code' in answered) this.refuse(answered.text);
    else this.stump = answered;
  }

  private check(word: string): Exit {
    if (word === '') return 'over';
    const contradictions = contradictionsOf(this.stump, word, this.spelling);
    for (const contradiction of contradictions) this.refuse(contradiction);
    if (contradictions.length === 0) {
      this.terminal.tell('green', m.agrees({ word }), this.coach.knows(word) ? m.known : m.unknown);
    }
    return 'over';
  }

  private refuse(...sentences: Text[]): void {
    this.terminal.tell('yellow', ...sentences);
  }
}
