// What the terminal keeps between runs, in one file that several terminals may share.
import type { Game, GameInput, Options, RoundResult, WordSet } from 'guess-the-word/engine';
import type { Terminal } from '../terminal/terminal';
import { messageOf } from '../usage-error';
import { AtomicFile } from './atomic-file';
import { messages as m } from './messages';
import { readState, statePath, textOfState, type State, type StoredGame } from './state-file';

/** Each language and each choice of options is a game of its own, so practice spares today's round. */
export interface GameName {
  variant: string;
  language: string | null;
  options: Options;
}

/** Keeps the results and the current round of a variant that reads its history. */
export class Store {
  private readonly path: string;
  private revision = 0;
  /** Null while all is stored, and else the results that go with the next write. */
  private unsaved: RoundResult[] | null = null;
  private hasFailed = false;

  constructor(
    private readonly name: GameName,
    private readonly words: WordSet,
    private readonly terminal: Terminal,
  ) {
    this.path = statePath(terminal.runtime.env);
  }

  load(): Pick<GameInput, 'saved' | 'history'> {
    const state = this.read();
    const stored = state?.games.find(this.isThisGame);
    this.revision = stored?.revision ?? 0;
    return { saved: stored?.save.game, history: state && this.historyIn(state) };
  }

  follow(game: Game): void {
    game.onSave(
      (_, result) => (this.unsaved = [...(this.unsaved ?? []), ...(result ? [result] : [])]),
    );
  }

  /** Takes up what another terminal has played, makes a change and stores it, all under one lock. */
  change<Result>(game: Game, work: (wasBehind: boolean) => Result): Result {
    const draft = this.attempt(() => AtomicFile.open(this.path));
    try {
      const state = this.read();
      const result = work(state !== undefined && this.catchUp(game, state));
      if (draft && state && this.unsaved) this.attempt(() => this.write(game, state, draft));
      return result;
    } finally {
      this.attempt(() => draft?.discard());
    }
  }

  private catchUp(game: Game, state: State): boolean {
    const stored = state.games.find(this.isThisGame);
    if (!stored || stored.revision === this.revision) return false;
    game.restore(stored.save.game, this.words, this.historyIn(state));
    this.revision = stored.revision;
    this.unsaved = null;
    return true;
  }

  private write(game: Game, { results, games }: State, draft: AtomicFile): void {
    const { variant, language } = this.name;
    const revision = this.revision + 1;
    const save = { savedAt: this.terminal.runtime.now().getTime(), listId: null, game: game.saved };
    const fresh = this.unsaved!.filter(({ id }) => !results.some((known) => known.id === id));
    const others = games.filter((other) => !this.isThisGame(other));
    draft.commit(
      textOfState({
        results: [...results, ...fresh],
        games: [...others, { variant, language, revision, save }],
      }),
    );
    this.revision = revision;
    this.unsaved = null;
  }

  private readonly isThisGame = ({ variant, language, save }: StoredGame): boolean => {
    const { options } = save.game.match;
    return (
      variant === this.name.variant &&
      language === this.name.language &&
      Object.entries(this.name.options).every(([name, value]) => (options[name] ?? value) === value)
    );
  };

  private historyIn({ results }: State): RoundResult[] {
    return results.filter(({ variant }) => variant === this.name.variant);
  }

  /** Undefined if it failed, which must not be taken for an empty file. */
  private read(): State | undefined {
    return this.attempt(() => readState(this.path, (text) => this.terminal.warn(text)));
  }

  /** The game goes on without its file, and says so once. */
  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!this.hasFailed) this.terminal.warn(m.notSaved({ cause: messageOf(error) }));
      this.hasFailed = true;
      return undefined;
    }
  }
}
