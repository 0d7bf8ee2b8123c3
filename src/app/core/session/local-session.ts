import { computed, signal } from '@angular/core';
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
import { BehaviorSubject, type Observable, type Subscription } from 'rxjs';
import { withChanges, type Choices } from './choices';
import { messages as m } from './messages';
import type { SaveSlot } from './save-slot';
import type { Receipt, Session } from './session';
import { timeouts } from './timeouts';

export interface SessionParts {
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

/** A game that runs in this tab and is kept on this device. Other tabs follow it, and it them. */
export class LocalSession implements Session {
  readonly variant: Variant;
  /** For the inspector, which alone may see the answer. */
  readonly actor: Game['actor'];
  readonly view$: Observable<View>;
  readonly notice = signal<Text | null>(null);
  /** Whether a choice waits for the next round. */
  readonly isWaiting = computed(() => this.notice() === m.waitsForNextRound);
  /** Why the last choice could not be put in force. */
  readonly failure = signal<unknown>(null);
  /** The key that the coach suggests, until the next move. */
  readonly suggested = signal<string | null>(null);
  readonly choices;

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
    this.choices = signal((this.inForce = choices));
    this.dealtFrom = dealtFrom ?? sourceOf(choices);

    const views = new BehaviorSubject(game.view);
    this.view$ = views.asObservable();
    game.subscribe((view) => views.next(view));
    game.onSave((_, result) => (this.unsaved = { result: result ?? this.unsaved?.result ?? null }));
    this.following = slot.follow((save) => this.takeUp(save));
    this.following.add(timeouts(this.view$).subscribe(() => this.play({ kind: 'timeout' })));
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
    if (this.notice() === m.tookUp) this.notice.set(null);
    return this.run(() => this.game.play(move));
  }

  next(): Promise<Receipt> {
    this.notice.set(null);
    return this.run(() => this.game.start());
  }

  /** What was played goes into the trash. `settings` are for the new match, such as its teams. */
  async restart(settings?: Settings): Promise<Receipt> {
    if (settings) await this.configure({ ...this.choices(), settings });
    const { turns, match } = this.game.view;
    const wasPlayed = turns.length > 0 || match.totals.rounds > 0;
    this.notice.set(null);
    return this.run(() => this.game.restart(), wasPlayed ? this.parts.label : undefined);
  }

  markAssisted(suggestedKey: string | null = null): void {
    void this.run(() => this.game.markAssisted());
    this.suggested.set(suggestedKey);
  }

  wordToSpeak(): string | undefined {
    return this.game.saved.round?.word;
  }

  /** The words that the current round was dealt from, which the coach may know. */
  wordsOfRound(): Promise<WordSet> {
    const { options } = this.game.view;
    return this.parts.wordsFor({ ...this.inForce, ...this.dealtFrom, options });
  }

  /** A choice never costs a round: after the first guess it waits for the next one. */
  async choose(changes: Partial<Choices>): Promise<void> {
    try {
      if (!(await this.configure(withChanges(this.choices(), changes, this.variant)))) return;
    } catch (error) {
      this.choices.set(this.inForce);
      return this.failure.set(error);
    }
    const { state, turns, isOfDay } = this.game.view;
    const hasNewWords = 'listId' in changes || 'language' in changes;
    const startsNext = state !== 'playing' && !isOfDay && (hasNewWords || turns.length === 0);
    this.notice.set(startsNext || turns.length === 0 ? null : m.waitsForNextRound);
    await this.run(() => (startsNext ? this.game.start() : this.game.redeal()));
  }

  close(): void {
    this.following.unsubscribe();
  }

  /** False where a later choice has overtaken this one while its words loaded. */
  private async configure(choices: Choices): Promise<boolean> {
    this.choices.set(choices);
    this.failure.set(null);
    const words = await this.parts.wordsFor(choices);
    if (this.choices() !== choices) return false;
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
    if (game.saved.round !== roundBefore) this.suggested.set(null);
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
    this.choices.set((this.inForce = choices));
    this.dealtFrom = dealtFrom ?? sourceOf(choices);
    this.game.restore(saved, words, history);
    this.unsaved = null;
    this.suggested.set(null);
    this.notice.set(m.tookUp);
  }
}

const sourceOf = ({ listId, language }: Choices) => ({ listId, language });

/** The day’s round keeps its id when it is dealt again, but a deal always makes a new list of turns. */
function isNewDeal(round: Game['saved']['round'], before: Game['saved']['round']): boolean {
  return round?.turns.length === 0 && round.turns !== before?.turns;
}
