import { createActor, type Actor } from 'xstate';
import { deadlineOf } from './clock';
import { dayOf } from './day';
import { dealRound, withKeysToWin } from './deal-round';
import { draw, redraw, unplayed, type Deck } from './deck';
import type { Entry, WordSet } from './entry';
import { eventOf, eventsOf, gameMachine } from './machine';
import {
  NEW_MATCH,
  nextTurn,
  playersOf,
  reduceMatch,
  type Match,
  type RoundResult,
  type Settings,
} from './match';
import type { Move } from './move';
import { withDefaults, type Options } from './options';
import { namesIn } from './players';
import type { Random } from './random';
import { createRefusal, type Refusal } from './refusal';
import type { Round } from './round';
import { drawSide, prepareList, type PreparedList } from './prepared-list';
import type { Variant } from './variant';
import { refusalFrom } from './variant-error';
import { resultOf, viewGame, type View } from './view';

/** What the next rounds are dealt from. Options and settings that are left out stay as they are. */
export interface Setup {
  words: WordSet;
  options?: Options;
  settings?: Settings;
}

export interface GameInput extends Setup {
  variant: Variant;
  random: Random;
  now: () => Date;
  saved?: SavedGame;
  history?: readonly RoundResult[];
}

/** All that a store must keep for a game to go on later. */
export interface SavedGame {
  match: Match;
  round: Round | null;
}

/** Hears every change. `result` comes once for each round, when it first leaves `playing`. */
export type GameListener = (view: View, result: RoundResult | null) => void;

/** Hears each change that must be stored, with the result that belongs in the same write. */
export type SaveListener = (saved: SavedGame, result: RoundResult | null) => void;

/** Joins a variant, a match and the machine. This is all that a front end talks to. */
export class Game {
  readonly variant: Variant;
  /** For inspectors. Its snapshots hold the answer, so screens use `view`. */
  readonly actor: Actor<typeof gameMachine>;
  private readonly random: Random;
  private readonly now: () => Date;
  private readonly listeners = new Set<GameListener>();
  private history: readonly RoundResult[];
  private match: Match;
  private list!: PreparedList;
  private current: View;

  constructor({ variant, random, now, saved, history = [], ...setup }: GameInput) {
    this.variant = variant;
    this.random = random;
    this.now = now;
    this.history = history;
    this.match = saved?.match ?? NEW_MATCH;
    this.configure(setup);
    this.actor = createActor(gameMachine, {
      input: { variant, environment: { random, now } },
    }).start();
    this.replay(saved?.round);
    this.current = this.project();
  }

  get view(): View {
    return this.current;
  }

  get saved(): SavedGame {
    return { match: this.match, round: this.actor.getSnapshot().context.round };
  }

  /** The entries of the list that suit the variant, as the list has them. */
  get playable(): readonly Entry[] {
    return this.list.entries;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: GameListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Like `subscribe`, but silent about what changed nothing, such as a refused move. */
  onSave(listener: SaveListener): () => void {
    let last = this.saved;
    return this.subscribe((_, result) => {
      const [before, saved] = [last, (last = this.saved)];
      if (saved.match !== before.match || saved.round !== before.round) listener(saved, result);
    });
  }

  /** Applies from the next round on. */
  configure({
    words,
    options: given = this.match.options,
    settings = this.match.settings,
  }: Setup): void {
    const options = withDefaults(this.variant.options, given);
    const named = namesIn(this.variant.options, options);
    const match = reduceMatch(this.match, { type: 'configured', options, settings, named });
    this.list = prepareList(words, match, this.variant);
    this.match = match;
  }

  /**
   * Goes on where the saved game was left, with its ending if it had one. A round is dealt only if
   * there is none, or if nobody will miss it: its day has passed, or its options have changed.
   */
  resume(): View {
    const { state, isOfDay, day, turns, options } = this.current;
    const isUnderWay = state === 'playing' && turns.length > 0;
    const isPastDay = isOfDay && day !== dayOf(this.now());
    if (state === 'idle' || (isPastDay && !isUnderWay)) return this.start();
    if (this.isOverdue()) return this.play({ kind: 'timeout' });
    const hasOtherOptions = JSON.stringify(options) !== JSON.stringify(this.match.options);
    return hasOtherOptions ? this.redeal() : this.current;
  }

  /** Puts `configure` in force at once if no guess was made yet, and drops no word from the cycle. */
  redeal(): View {
    const { state, turns } = this.current;
    const { deck, settings, assisted } = this.match;
    const canRedeal = state === 'playing' && turns.length === 0 && !settings.eachWordOnce;
    if (!canRedeal || this.list.entries.length === 0) return this.publish(null);
    const drawn = redraw(deck, this.list.entries, this.random);
    return this.begin(drawn, assisted && drawn.entry.word === deck.at(-1));
  }

  /** Starts a new match: the whole cycle again, and no totals. */
  restart(): View {
    const abandoned = this.match.settings.eachWordOnce ? null : this.abandonedResult();
    this.record(abandoned);
    this.actor.send({ type: 'LEAVE' });
    this.match = reduceMatch(this.match, { type: 'restarted' });
    this.publish(abandoned);
    return this.start();
  }

  /** Takes up a newer state of this game, as saved by another tab or terminal. */
  restore(saved: SavedGame, words: WordSet, history = this.history): View {
    this.history = history;
    this.match = saved.match;
    this.configure({ words });
    this.actor.send({ type: 'LEAVE' });
    this.replay(saved.round);
    return this.publish(null);
  }

  /** Starts the next round. If none can be dealt, the view says why and nothing changes. */
  start(): View {
    const { entries, leftOut } = this.list;
    if (entries.length === 0)
      return this.publish(null, createRefusal(leftOut ? 'none-suits' : 'no-words'));
    if (this.match.settings.eachWordOnce && unplayed(this.match.deck, entries).length === 0) {
      if (this.current.state !== 'playing') this.match = reduceMatch(this.match, { type: 'ended' });
      return this.publish(null, createRefusal('match-over'));
    }
    return this.begin(draw(this.match.deck, entries, this.random));
  }

  /** A move that comes after the deadline is not played: the time runs out instead. */
  play(move: Move): View {
    const wasPlaying = this.current.state === 'playing';
    const isOverdue = this.isOverdue();
    if (wasPlaying && move.kind === 'timeout' && !isOverdue) {
      return this.publish(null, createRefusal('time-left'));
    }
    this.actor.send(eventOf(isOverdue ? { kind: 'timeout' } : move));
    const snapshot = this.actor.getSnapshot();
    const hasEnded = wasPlaying && !snapshot.matches('playing');
    const result = hasEnded ? resultOf(this.project(), snapshot.context, this.now()) : null;
    this.record(result);
    return this.publish(result);
  }

  leave(): View {
    const abandoned = this.abandonedResult();
    this.record(abandoned);
    this.actor.send({ type: 'LEAVE' });
    return this.publish(abandoned);
  }

  markAssisted(): View {
    if (this.current.state === 'playing')
      this.match = reduceMatch(this.match, { type: 'assisted' });
    return this.publish(null);
  }

  private isOverdue(): boolean {
    if (this.current.state !== 'playing') return false;
    const deadline = deadlineOf(this.saved.round!, this.match.settings);
    return deadline !== null && this.now().getTime() >= deadline;
  }

  private replay(round?: Round | null): void {
    if (!round) return;
    for (const event of eventsOf(withKeysToWin(round, this.variant))) this.actor.send(event);
  }

  private begin({ entry, deck }: { entry: Entry; deck: Deck }, assisted = false): View {
    const abandoned = this.abandonedResult();
    const round = this.deal(entry, abandoned);
    if ('code' in round) return this.publish(null, round);

    this.record(abandoned);
    this.match = reduceMatch(this.match, { type: 'dealt', deck });
    if (assisted) this.match = reduceMatch(this.match, { type: 'assisted' });
    this.actor.send({ type: 'START', round });
    return this.publish(abandoned);
  }

  private deal(entry: Entry, abandoned: RoundResult | null) {
    const { random } = this;
    const history = abandoned ? [...this.history, abandoned] : this.history;
    const match = abandoned
      ? reduceMatch(this.match, { type: 'finished', result: abandoned })
      : this.match;
    const { side, card } = drawSide(this.list, entry, random);
    const { entries, language, spelling } = side;
    const now = this.now();
    const id = [now.getTime(), random.below(2 ** 32)].map((part) => part.toString(36)).join('-');
    const context = {
      entry: card.entry,
      forms: card.forms,
      entries,
      language,
      ownWords: this.list.ownWords,
      spelling,
      players: playersOf(match),
      options: match.options,
      random,
    };
    try {
      const given = { id, side, card, settings: match.settings, first: nextTurn(match), now };
      return dealRound(this.variant, { ...context, today: dayOf(now), history }, given);
    } catch (error) {
      return refusalFrom(error);
    }
  }

  /** Walking away after a guess is giving up. Otherwise a streak could never be broken. */
  private abandonedResult(): RoundResult | null {
    const { state, turns } = this.current;
    const hasBegun = turns.length > 0 || this.match.settings.eachWordOnce;
    if (state !== 'playing' || !hasBegun) return null;
    const { context } = this.actor.getSnapshot();
    const view = viewGame('revealed', context, this.match, this.list);
    return resultOf(view, context, this.now());
  }

  private record(result: RoundResult | null): void {
    if (!result) return;
    this.match = reduceMatch(this.match, { type: 'finished', result });
    if (this.variant.usesHistory) this.history = [...this.history, result];
  }

  private project(refusal?: Refusal): View {
    const { value, context } = this.actor.getSnapshot();
    const shown = refusal ? { ...context, refusal } : context;
    return viewGame(value, shown, this.match, this.list);
  }

  private publish(result: RoundResult | null, refusal?: Refusal): View {
    const view = (this.current = this.project(refusal));
    for (const listener of this.listeners) listener(view, result);
    return view;
  }
}
