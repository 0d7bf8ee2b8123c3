import { computed, signal } from '@angular/core';
import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import { viewRound, type Game, type Round, type State, type Text } from 'guess-the-word/engine';
import type { AnyEventObject, Subscription } from 'xstate';
import { followRound, type Step } from './follow-round';
import { masking } from './masking';

/** A step as the inspector may show it. */
export interface LogEntry {
  /** Its place in the round, from 1. */
  number: number;
  event: AnyEventObject;
  state: State;
  context: unknown;
  transitions: Step['transitions'];
  /** The word as the player saw it after this step. */
  board: string;
  /** Why the event changed nothing, if it did not. */
  refusal: Text | null;
  /** What a move did beside its letters. */
  changes: string;
}

type NumberedStep = Step & { number: number };

/** A round has few real moves, but refused ones have no end. The oldest of those make way. */
export const MOST_REFUSALS = 100;

/** The steps of the current round. What it shows has all passed through `@statelyai/inspect`. */
export class RoundLog {
  private readonly shown = signal<readonly LogEntry[]>([]);
  private readonly masked = signal(true);
  readonly entries = this.shown.asReadonly();
  readonly isMasked = this.masked.asReadonly();
  /** The number of the step that was stepped back to. Null follows the game. */
  private readonly held = signal<number | null>(null);
  readonly selected = computed(
    () => this.entries().find(({ number }) => number === this.held()) ?? this.entries().at(-1)!,
  );

  private steps: NumberedStep[] = [];
  private readonly listeners = new Set<(step: Step) => void>();
  private readonly subscription: Subscription;
  private readonly inspector = createInspector(
    { send: (news) => this.receive(news) },
    masking(this.isMasked),
  );

  constructor(readonly actor: Game['actor']) {
    this.subscription = followRound(actor, (step) => this.record(step));
  }

  /** Stays on this entry while the game goes on, unless it is the latest. */
  select(entry: LogEntry): void {
    this.held.set(entry === this.entries().at(-1) ? null : entry.number);
  }

  setMasked(isMasked: boolean): void {
    this.masked.set(isMasked);
    this.shown.set([]);
    for (const step of this.steps) this.show(step);
  }

  /** Gives the steps so far and those to come, unmasked. Returns a function that ends this. */
  subscribe(listener: (step: Step) => void): () => void {
    this.steps.forEach((step) => listener(step));
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.subscription.unsubscribe();
  }

  private record(step: Step): void {
    if (step.event.type === 'START') {
      this.steps = [];
      this.held.set(null);
      this.setMasked(true);
    }
    const numbered = { ...step, number: (this.steps.at(-1)?.number ?? 0) + 1 };
    this.steps.push(numbered);
    this.show(numbered);
    this.forgetOldRefusal();
    for (const listener of this.listeners) listener(step);
  }

  private forgetOldRefusal(): void {
    const refused = this.steps.filter(({ context }) => context.refusal);
    if (refused.length <= MOST_REFUSALS) return;
    const isKept = ({ number }: { number: number }) => number !== refused[0]!.number;
    this.steps = this.steps.filter(isKept);
    this.shown.update((entries) => entries.filter(isKept));
  }

  /** The inspector's own `inspect` observer waits until the browser is idle. This does not. */
  private show({ event, ...step }: NumberedStep): void {
    const { round, variant, refusal } = step.context;
    const snapshot: Omit<LogEntry, 'event'> = {
      ...step,
      board: round ? viewRound(round, step.state, variant.hiddenAs).mask : '',
      refusal: refusal && refusal.text,
      changes: round && event.type === 'GUESS' && !refusal ? changesOf(round) : '',
    };
    this.inspector.snapshot(this.actor, snapshot, { event });
  }

  private receive(news: StatelyInspectionEvent): void {
    if (news.type !== '@xstate.snapshot') return;
    const entry = { ...news.snapshot, event: news.event } as unknown as LogEntry;
    this.shown.update((entries) => [...entries, entry]);
  }
}

/** What the round's last move drew and changed, by the names of its outcome. None of it is secret. */
function changesOf(round: Round): string {
  const { chance, points, livesLost, livesGained, facts, passedTurn, clock } =
    round.turns.at(-1)!.outcome;
  const { players, player } = viewRound(round, 'playing');
  const changes = {
    chance,
    points,
    livesLost: livesLost || undefined,
    livesGained,
    facts,
    passedTurn: passedTurn && players[player]!.name,
    seconds: clock?.seconds,
  };
  return Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');
}
