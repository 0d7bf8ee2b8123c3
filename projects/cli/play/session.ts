import {
  guessOf,
  playedWords,
  type Game,
  type Guess,
  type Move,
  type Say,
  type Text,
  type View,
  type WordSet,
} from 'guess-the-word/engine';
import type { Coaching } from '../coach/coaching';
import type { Store } from '../saves/store';
import { UsageError } from '../usage-error';
import { commandOf, COMMANDS } from './commands';
import { messages as m } from './messages';
import { refused, replyOf, type Reply } from './reply';

// Far above the longest answer. Splitting a huge line into characters would stall the game.
export const LONGEST_LINE = 1000;

export const asAnswer = (text: string): Guess => ({ kind: 'answer', text });

/** Turns lines into moves of a game, for people and scripts alike. */
export class Session {
  /** By `isReversed`, since each side of a list has its own words. */
  private readonly coaches = new Map<boolean, Coaching>();

  constructor(
    readonly game: Game,
    private readonly words: WordSet,
    private readonly store: Store | null,
    private readonly say: Say,
    /** Off for `--word`, which whoever set it can say. */
    private readonly showsWords: boolean,
  ) {}

  get commandList(): Text {
    const names = [...this.game.view.actions.map(({ id }) => id), ...COMMANDS];
    return m.commands({ commands: names.map((name) => `:${name}`).join(' ') });
  }

  begin(): Reply {
    const { game, store } = this;
    const resume = () => {
      const view = game.resume();
      // To run the command is to ask for a round, so a finished one stays only if none can follow.
      return view.state === 'playing' || view.refusal ? view : game.start();
    };
    const view = store ? store.change(game, resume) : resume();
    // “Already played today” is news. Any other refusal means that these flags can give no round.
    const isNews = view.refusal?.code === 'variant-refused' && game.variant.usesHistory;
    if (view.refusal && !isNews) throw new UsageError(view.texts.message);
    const isResumed = view.state === 'playing' && view.turns.length > 0;
    return {
      ...this.dealt(view),
      ...(isResumed && { sentences: [m.resumed] }),
      isNewToPlayer: true,
    };
  }

  /** Carries out a `:command` or a guess. Null means that the player leaves. */
  async obey(line: string, read: (typed: string) => Guess = guessOf): Promise<Reply | null> {
    const { game } = this;
    if (line.length > LONGEST_LINE)
      return refused(game.view, m.lineTooLong({ limit: LONGEST_LINE }));
    const command = commandOf(line);
    switch (command) {
      case undefined:
        return this.play((game.view.wholeOnly ? guessOf : read)(line.trim()));
      case 'quit':
        return null;
      case 'new':
        return this.onLatest(() => this.dealt(game.start()));
      case 'reveal':
        return this.play({ kind: 'reveal' });
      case 'suggest':
      case 'review':
        return this.askCoach(command);
      default:
        return game.view.actions.some(({ id }) => id === command)
          ? this.play({ kind: 'action', action: command })
          : refused(game.view, m.noSuchCommand({ command }), this.commandList);
    }
  }

  play(move: Move): Reply {
    return this.onLatest(() => replyOf(this.game.play(move)));
  }

  /** Nothing can speak in a terminal. */
  private dealt(view: View): Reply {
    const isShown = this.showsWords && view.showsWord && !view.refusal;
    return { ...replyOf(view), ...(isShown && { wordToShow: this.game.saved.round!.word }) };
  }

  private async askCoach(question: 'suggest' | 'review'): Promise<Reply> {
    const { game, words, say } = this;
    const { Coaching } = await import('../coach/coaching');
    const { isReversed, spelling } = game.view;
    const coaching =
      this.coaches.get(isReversed) ??
      (await Coaching.load(playedWords(words, isReversed), spelling, say));
    this.coaches.set(isReversed, coaching);
    return this.onLatest(() => {
      const reply = coaching[question](game.view, game.variant);
      return reply.kind === 'coached' ? { ...reply, view: game.markAssisted() } : reply;
    });
  }

  /** A move builds on what another terminal has played, unless that one is in another round. */
  private onLatest(move: () => Reply): Reply {
    const { game, store } = this;
    if (!store) return move();
    const seen = game.view.id;
    return store.change(game, (wasBehind) => {
      if (!wasBehind) return move();
      const reply = game.view.id === seen ? move() : refused(game.view);
      return { ...reply, sentences: [m.caughtUp, ...reply.sentences], isNewToPlayer: true };
    });
  }
}
