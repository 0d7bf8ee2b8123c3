import { computed, inject, Injectable, resource, type Signal } from '@angular/core';
import { playedWords, type Text, type View } from 'guess-the-word/engine';
import { reviewFormat } from 'guess-the-word/records';
import type { CoachRefusal, ReviewedGuess } from 'guess-the-word/solver';
import type { LocalSession } from '../../core/session/local-session';
import { viewOf } from '../../core/session/session-signals';
import { RecordStore } from '../../core/storage/record-store';
import { CoachClient } from './coach-client';
import { messages as m } from './messages';
import { reviewMoves, type ReviewedMove } from './review-moves';
import { totalsOf, verdictOn } from './summary';

type Reviewed = ReviewedGuess[] | CoachRefusal;

export interface RoundReviewed {
  /** One line: the verdict, or why there is none yet. */
  line: Text | null;
  /** Empty until there is a verdict. */
  moves: readonly ReviewedMove[];
}

const isReviewable = (view: View) =>
  view.state !== 'playing' && view.turns.length > 0 && !view.wholeOnly;

/** Showing a lost word changes the view, but not what was played. */
const nameOf = ({ id, turns }: View) => `${id} ${turns.length}`;

/** Reviews each finished round once, for the verdict and the panel alike, and keeps its totals. */
@Injectable({ providedIn: 'root' })
export class Reviews {
  private readonly client = inject(CoachClient);
  private readonly store = inject(RecordStore);
  private readonly latest = new WeakMap<
    LocalSession,
    { name: string; reviewed: Promise<Reviewed> }
  >();

  of(session: LocalSession, round: View): Promise<Reviewed> {
    const name = nameOf(round);
    if (this.latest.get(session)?.name !== name) {
      const reviewed = this.review(session, round);
      this.latest.set(session, { name, reviewed });
      reviewed.catch(() => this.latest.delete(session));
    }
    return this.latest.get(session)!.reviewed;
  }

  private async review(session: LocalSession, round: View): Promise<Reviewed> {
    const { entries } = playedWords(await session.wordsOfRound(), round.isReversed);
    const words = entries.map(({ word }) => word);
    const reviewed = await this.client.review(words, round);
    if ('code' in reviewed) return reviewed;

    const { id, day } = round;
    const totals = totalsOf(reviewMoves(reviewed, round, session.variant));
    const record = { id, variant: session.variant.id, day, ...totals };
    if (totals.guesses > 0) {
      void this.store.transact((records) => records.add(reviewFormat, id, record));
    }
    return reviewed;
  }
}

/** Null while there is no finished round with a guess. Call it where `inject` may be called. */
export function reviewOf(session: Signal<LocalSession>): Signal<RoundReviewed | null> {
  const reviews = inject(Reviews);
  const view = viewOf(session);
  const finished = computed(() => {
    const round = view();
    return round && isReviewable(round) ? round : undefined;
  });
  const reviewed = resource({
    params: computed(() => finished() && nameOf(finished()!)),
    loader: () => reviews.of(session(), finished()!),
  });

  return computed(() => {
    const round = finished();
    if (!round) return null;
    if (reviewed.error()) return { line: m.failed, moves: [] };
    const guesses = reviewed.value();
    if (!guesses) return { line: m.reviewing, moves: [] };
    if ('code' in guesses) return { line: m.offList, moves: [] };
    const moves = reviewMoves(guesses, round, session().variant);
    return { line: verdictOn(moves, round.state === 'won'), moves };
  });
}
