import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { Router, RouterLink, type Params } from '@angular/router';
import type { Entry, View } from 'guess-the-word/engine';
import {
  assignmentIn,
  classResultOf,
  markedWords,
  type Mark,
  type Pupil,
  type PupilRun,
} from 'guess-the-word/records';
import { RulesPanel } from '../../../../shared/board/rules-panel';
import { GameScreen } from '../../../../shared/board/game-screen';
import { assignmentDeck } from '../../../../core/learn/assignments';
import { LearnThese } from '../../../../shared/learn/learn-these';
import { LearnWordButton } from '../../../../shared/learn/learn-word';
import { SessionFailure } from '../../../../shared/board/session-failure';
import { openSession, viewOf } from '../../../../core/session/session-signals';
import { CatchesFocus } from '../../../../shared/ui/catches-focus';
import { Dialog } from '../../../../shared/ui/dialog';
import { LoadFailed } from '../../../../shared/ui/load-failed';
import { SayPipe } from '../../../../core/languages/say-pipe';
import { isOnLastWord, runOf, type ClassGame } from '../../class-game';
import { messages as common } from '../../messages';
import { RunProgress } from '../../run-progress';
import { HandIn } from './hand-in';
import { messages } from '../messages';
import { RunStore } from './run-store';
import { RunSummary } from './run-summary';

/** One try of one child. Practice is a second game, so it cannot touch the result of the first. */
@Component({
  selector: 'app-run-player',
  imports: [
    CatchesFocus,
    Dialog,
    HandIn,
    LearnThese,
    LearnWordButton,
    LoadFailed,
    RouterLink,
    RulesPanel,
    RunProgress,
    RunSummary,
    SayPipe,
    SessionFailure,
    GameScreen,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './run-player.html',
  styleUrl: './run-player.css',
})
export class RunPlayer {
  readonly game = input.required<ClassGame>();
  readonly pupil = input.required<Pupil>();
  readonly run = input.required<PupilRun>();
  /** How many the child has begun. */
  readonly tries = input.required<number>();
  readonly wantsPractice = input.required<boolean>();

  protected readonly m = messages;
  protected readonly c = common;
  protected readonly isOnLastWord = isOnLastWord;
  private readonly router = inject(Router);
  private readonly store = inject(RunStore);
  private hasAskedToPractise = false;
  /** The result must not wait for these to come back from the store. */
  private readonly noted = signal<PupilRun['wrote']>({});
  private readonly wrote = computed(() => ({ ...this.run().wrote, ...this.noted() }));

  private readonly main = openSession(
    computed(() => ({ ...runOf(this.game()), slot: this.run().slot })),
  );
  private readonly mainView = viewOf(computed(() => this.main().session));
  protected readonly result = computed(() => {
    const [match, { id, name }, { attempt }] = [this.mainView()?.match, this.pupil(), this.run()];
    if (!match?.isOver) return undefined;
    return {
      ...classResultOf(this.game().link, match.run!.finished, name, this.wrote()),
      player: id,
      attempt,
    };
  });
  protected readonly guessed = computed(() => this.entriesWhere((mark) => mark !== null));
  protected readonly missed = computed(() => this.entriesWhere((mark) => mark === null));

  protected readonly isPractice = computed(() => this.wantsPractice() && this.missed().length > 0);
  private readonly practice = openSession(
    computed(() => {
      if (!this.isPractice()) return undefined;
      const game = { ...this.game(), link: { ...this.game().link, entries: this.missed() } };
      return { ...runOf(game), slot: `practice/${this.result()!.id}`, unrecorded: true };
    }),
  );
  private readonly practiceView = viewOf(computed(() => this.practice().session));

  protected readonly opening = computed(() => (this.isPractice() ? this.practice() : this.main()));
  protected readonly view = computed(() =>
    this.isPractice() ? this.practiceView() : this.mainView(),
  );

  protected readonly deck = computed(() => assignmentDeck(assignmentIn(this.game().link)));

  constructor() {
    effect((onCleanup) => {
      const views = this.main().session?.view$;
      const noting = untracked(() => views?.subscribe((view) => this.noteWrongAnswers(view)));
      onCleanup(() => noting?.unsubscribe());
    });
    // A practice that was left in the middle goes on, and one that was finished begins again.
    effect(() => {
      const view = this.practiceView();
      if (!view || !this.hasAskedToPractise) return;
      this.hasAskedToPractise = false;
      if (view.match.isOver) void this.practice().session?.restart();
    });
  }

  protected practise(): void {
    if (this.isPractice()) return void this.practice().session?.restart();
    this.hasAskedToPractise = true;
    this.go({ practice: 1 });
  }

  protected async playAgain(): Promise<void> {
    await this.store.begin(this.pupil().id, this.game(), this.tries() + 1);
    this.go({ attempt: null, practice: null });
  }

  protected go(queryParams: Params): void {
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge' });
  }

  /** The next child must not find this one's game under Back. */
  protected leave(): void {
    void this.router.navigate([], { replaceUrl: true });
  }

  private entriesWhere(fits: (mark: Mark) => boolean): Entry[] {
    const [{ entries }, result] = [this.game().link, this.result()];
    const isChosen = (at: number) =>
      result && !result.unplayed?.includes(at) && fits(result.marks[at]!);
    const words = new Set(markedWords(entries).filter((_, at) => isChosen(at)));
    return entries.filter(({ word }) => words.has(word));
  }

  /** A finished round keeps no moves, so they are noted as they are made. */
  private noteWrongAnswers({ id, turns }: View): void {
    const wrong = turns.flatMap(({ guess, livesLost }) =>
      guess.kind === 'answer' && livesLost > 0 ? [guess.text] : [],
    );
    if (wrong.length <= (this.wrote()[id]?.length ?? 0)) return;
    this.noted.update((noted) => ({ ...noted, [id]: wrong }));
    void this.store.noteWrong(this.run(), id, wrong);
  }
}
