import type {
  Game,
  Move,
  RoundResult,
  Settings,
  Text,
  Variant,
  View,
  WordSet,
} from 'guess-the-word/engine';
import type { Save } from 'guess-the-word/records';
import { loadKnownWords } from 'guess-the-word/engine';
import {
  BehaviorSubject,
  EMPTY,
  map,
  switchMap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { withChanges, type Choices } from './choices';
import { messages as m } from './messages';
import type { SaveSlot } from './save-slot';
import type { Receipt, Session } from './session';

const AFTER_BOARD_MS = 1500;

interface SessionParts {
  game: Game;
  slot: SaveSlot;
  /** What the game is called in the trash. */
  label: string;
  isRecorded: boolean;
  choices: Choices;
  dealtFrom: Save['dealtFrom'];
  wordsFor(choices: Choices): Promise<WordSet>;
  history(): Promise<RoundResult[]>;
}

/** What a screen shows of a session beside its view. */
export interface SessionState {
  choices: Choices;
  notice: Text | null;
  /** Whether a choice waits for the next round. */
  isWaiting: boolean;
  /** Why the last choice could not be put in force. */
  failure: unknown;
  /** The key that the coach suggests, until the next move. */
  suggested: string | null;
}

/** A game that runs in this tab and is kept on this device. Other tabs follow it, and it them. */
export class LocalSession implements Session {
  readonly variant: Variant;
  /** For the inspector, which alone may see the answer. */
  readonly actor: Game['actor'];
  readonly view$: Observable<View>;
  private readonly state: BehaviorSubject<SessionState>;
  /** Gives the current state at once. */
  readonly state$: Observable<SessionState>;
  readonly notice$: Observable<Text | null>;

  private readonly game: Game;
  private readonly following: Subscription;
  /** The choices that the game has, which `choices` is ahead of while their words load. */
  private inForce: Choices;
  private dealtFrom: NonNullable<Save['dealtFrom']>;
  private unsaved: { result: RoundResult | null } | null = null;

  constructor(private readonly parts: SessionParts) {
    const { game, slot, choices, dealtFrom } = parts;
    this.game = game;
    this.variant = game.variant;
    this.actor = game.actor;
    this.inForce = choices;
    const quiet = { notice: null, isWaiting: false, failure: null, suggested: null };
    this.state = new BehaviorSubject<SessionState>({ choices, ...quiet });
    this.state$ = this.state.asObservable();
    this.notice$ = this.state.pipe(map(({ notice }) => notice));
    this.dealtFrom = dealtFrom ?? sourceOf(choices);

    const views = new BehaviorSubject(game.view);
    this.view$ = views.asObservable();
    game.subscribe((view) => views.next(view));
    game.onSave((_, result) => (this.unsaved = { result: result ?? this.unsaved?.result ?? null }));
    this.following = slot.follow((save) => this.takeUp(save));
    this.following.add(timer(AFTER_BOARD_MS).subscribe(() => this.loadKnownWords()));
    this.following.add(timeouts(this.view$).subscribe(() => this.play({ kind: 'timeout' })));
  }

  get choices(): Choices {
    return this.state.value.choices;
  }

  resume(): Promise<Receipt> {
    return this.run(() => {
      this.game.resume();
      const hasOtherWords =
        JSON.stringify(this.dealtFrom) !== JSON.stringify(sourceOf(this.inForce));
      if (hasOtherWords) this.game.redeal();
    });
  }

  play(move: Move): Promise<Receipt> {
    if (this.state.value.notice === m.tookUp) this.update({ notice: null });
    const play = () => this.run(() => this.game.play(move));
    return move.kind === 'answer' && this.variant.onlyWords
      ? this.loadKnownWords().then(play)
      : play();
  }

  next(): Promise<Receipt> {
    this.update({ notice: null });
    return this.run(() => this.game.start());
  }

  /** What was played goes into the trash. `settings` are for the new match, such as its teams. */
  async restart(settings?: Settings): Promise<Receipt> {
    if (settings) await this.configure({ ...this.choices, settings });
    const { turns, match } = this.game.view;
    const wasPlayed = turns.length > 0 || match.totals.rounds > 0;
    this.update({ notice: null });
    return this.run(() => this.game.restart(), wasPlayed ? this.parts.label : undefined);
  }

  markAssisted(suggestedKey: string | null = null): void {
    void this.run(() => this.game.markAssisted());
    this.update({ suggested: suggestedKey });
  }

  /** Whether the player asked for the hint or the coach in the current round. */
  wasHelped(): boolean {
    const { match, round } = this.game.saved;
    return match.assisted || Boolean(round?.hintAsked);
  }

  wordToSpeak(): string | undefined {
    return this.game.saved.round?.word;
  }

  soundToPlay(): string | undefined {
    const { round } = this.game.saved;
    return round && this.game.view.answer !== null && this.game.view.answer !== round.word
      ? undefined
      : round?.sound;
  }

  /** The words that the current round was dealt from, which the coach may know. */
  wordsOfRound(): Promise<WordSet> {
    const { options } = this.game.view;
    return this.parts.wordsFor({ ...this.inForce, ...this.dealtFrom, options });
  }

  /** A choice never costs a round: after the first guess it waits for the next one. */
  async choose(changes: Partial<Choices>): Promise<void> {
    try {
      if (!(await this.configure(withChanges(this.choices, changes, this.variant)))) return;
    } catch (error) {
      return this.update({ choices: this.inForce, failure: error });
    }
    const { state, turns, isOfDay } = this.game.view;
    const hasNewWords = 'listId' in changes || 'language' in changes;
    const startsNext = state !== 'playing' && !isOfDay && (hasNewWords || turns.length === 0);
    this.update({ notice: startsNext || turns.length === 0 ? null : m.waitsForNextRound });
    await this.run(() => (startsNext ? this.game.start() : this.game.redeal()));
  }

  close(): void {
    this.following.unsubscribe();
  }

  private loadKnownWords(): Promise<void> {
    return loadKnownWords(this.variant, this.game.view.spelling.language);
  }

  private update(changes: Partial<SessionState>): void {
    const state = { ...this.state.value, ...changes };
    this.state.next({ ...state, isWaiting: state.notice === m.waitsForNextRound });
  }

  /** False where a later choice has overtaken this one while its words loaded. */
  private async configure(choices: Choices): Promise<boolean> {
    this.update({ choices, failure: null });
    const words = await this.parts.wordsFor(choices);
    if (this.choices !== choices) return false;
    this.game.configure({ ...(this.inForce = choices), words });
    return true;
  }

  /** Everything that changes the game goes through here, and is written as one. */
  private async run(change: () => void, discardAs?: string): Promise<Receipt> {
    const roundBefore = this.game.saved.round;
    change();
    const { game, unsaved, inForce, parts } = this;
    if (!unsaved) return 'unchanged';
    this.unsaved = null;
    if (game.saved.round !== roundBefore && this.state.value.suggested)
      this.update({ suggested: null });
    if (isNewDeal(game.saved.round, roundBefore)) this.dealtFrom = sourceOf(inForce);
    return parts.slot.write({
      save: {
        savedAt: Date.now(),
        listId: inForce.listId,
        dealtFrom: this.dealtFrom,
        game: game.saved,
      },
      result: parts.isRecorded ? unsaved.result : null,
      discardAs,
    });
  }

  private async takeUp({ game: saved, listId, dealtFrom }: Save): Promise<void> {
    const { options, settings } = saved.match;
    const language = dealtFrom?.language ?? this.inForce.language;
    const choices = { options, settings, listId, language };
    const [words, history] = await Promise.all([
      this.parts.wordsFor(choices),
      this.parts.history(),
    ]);
    this.inForce = choices;
    this.dealtFrom = dealtFrom ?? sourceOf(choices);
    this.game.restore(saved, words, history);
    this.unsaved = null;
    this.update({ choices, suggested: null, notice: m.tookUp });
  }
}

/** Emits when a round's deadline has come. The machine has no clock, so its host sends that move. */
function timeouts(views: Observable<View>): Observable<unknown> {
  return views.pipe(switchMap(({ deadline }) => (deadline ? timer(new Date(deadline)) : EMPTY)));
}

const sourceOf = ({ listId, language }: Choices) => ({ listId, language });

/** The day’s round keeps its id when it is dealt again, but a deal always makes a new list of turns. */
function isNewDeal(round: Game['saved']['round'], before: Game['saved']['round']): boolean {
  return round?.turns.length === 0 && round.turns !== before?.turns;
}
