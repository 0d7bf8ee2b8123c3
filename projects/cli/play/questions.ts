import type { Game, Text } from 'guess-the-word/engine';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { drawActions } from './board';
import { commandOf, means } from './commands';
import { messages as m } from './messages';
import { refused, type Reply } from './reply';
import { asAnswer, type Session } from './session';

/** A game on this computer, or on a class server. */
interface Played {
  game: Pick<Game, 'view' | 'variant'>;
  obey: Session['obey'];
}

/** Asks the question that fits the state of the round. Commands work at each of them. */
export class Questions {
  /** The round in which option B was chosen. It holds until an empty line. */
  private spellingRound: string | null = null;

  constructor(
    private readonly session: Played,
    private readonly terminal: Terminal,
  ) {}

  /** Null means that the player leaves. */
  next(): Promise<Reply | null> {
    const { view, variant } = this.game;
    if (view.state !== 'playing') return this.askToPlayAgain();
    if (variant.wholeAnswers !== 'menu' || view.wholeOnly) return this.askForGuess();
    return this.spellingRound === view.id ? this.askForLetter() : this.askMenu();
  }

  private get game(): Played['game'] {
    return this.session.game;
  }

  private get answer(): { name: string } {
    return { name: this.game.variant.answerName ?? 'word' };
  }

  private async askForGuess(): Promise<Reply | null> {
    const { view, variant } = this.game;
    const eitherOrLetter = variant.wholeAnswers ? m.askLetterOrAnswer(this.answer) : m.askLetter;
    const whole = variant.countsTries ? m.askTry : m.askAnswer(this.answer);
    const question = view.wholeOnly ? whole : eitherOrLetter;
    this.offerActions();
    return this.session.obey(this.orEnterAction(await this.ask(question)));
  }

  private async askMenu(): Promise<Reply | null> {
    const { out, say } = this.terminal;
    out.printAll([
      [styled('bold', 'A'), '  ', say(m.menuAnswer(this.answer))],
      [styled('bold', 'B'), '  ', say(m.menuLetter)],
    ]);
    this.offerActions();
    const line = this.orEnterAction(await this.ask(m.askMenu));
    if (commandOf(line)) return this.session.obey(line);
    if (/^a$/i.test(line)) return this.askForAnswer();
    if (!/^b$/i.test(line)) return refused(this.game.view, m.notOnMenu(this.answer));
    this.spellingRound = this.game.view.id;
    return this.askForLetter();
  }

  private async askForAnswer(): Promise<Reply | null> {
    const line = await this.ask(m.askMenuAnswer(this.answer));
    return line ? this.session.obey(line, asAnswer) : this.askMenu();
  }

  private async askForLetter(): Promise<Reply | null> {
    const line = await this.ask(m.askMenuLetter);
    if (line) return this.session.obey(line);
    this.spellingRound = null;
    return this.askMenu();
  }

  private async askToPlayAgain(): Promise<Reply | null> {
    const line = await this.ask(m.askAgain);
    if (means(m.yes, line, this.terminal.say)) return this.session.obey(':new');
    if (means(m.no, line, this.terminal.say)) return null;
    if (commandOf(line)) return this.session.obey(line);
    return refused(this.game.view, m.notYesOrNo);
  }

  private offerActions(): void {
    const { view, variant } = this.game;
    this.terminal.out.printAll(drawActions(view, variant, this.terminal));
  }

  private orEnterAction(line: string): string {
    const { enterAction } = this.game.view;
    return line === '' && enterAction ? `:${enterAction.id}` : line;
  }

  private async ask(question: Text): Promise<string> {
    return (await this.terminal.ask(question)) ?? ':quit';
  }
}
