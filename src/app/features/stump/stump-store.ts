import { inject, Injectable } from '@angular/core';
import { canonical, stumpFormat, type StumpMatch } from 'guess-the-word/records';
import { answerStump, newStump, undoStump } from 'guess-the-word/solver';
import { distinctUntilChanged, map } from 'rxjs';
import { RecordStore } from '../../core/storage/record-store';
import { LIVES, scoreOf } from './stump-match';

const NAME = 'current';

/** The match as it is stored. Every tab shows that, and changes nothing else. */
@Injectable({ providedIn: 'root' })
export class StumpStore {
  private readonly store = inject(RecordStore);
  /** Null before the first round. */
  readonly match$ = this.store.watch(stumpFormat, NAME).pipe(
    map((match) => match ?? null),
    distinctUntilChanged((one, other) => canonical(one) === canonical(other)),
  );

  async start(length: number, language: string): Promise<void> {
    await this.store.update(stumpFormat, NAME, (last) => ({
      savedAt: Date.now(),
      language,
      round: newStump(length, LIVES),
      named: null,
      score: last ? scoreOf(last) : { player: 0, coach: 0 },
    }));
  }

  answer(seen: StumpMatch, letter: string, places: readonly number[]): void {
    this.change(seen, (match) => {
      const round = answerStump(match.round, letter, places);
      return 'code' in round ? {} : { round };
    });
  }

  undo(seen: StumpMatch): void {
    this.change(seen, ({ round }) => ({ round: undoStump(round), named: null }));
  }

  name(seen: StumpMatch, named: string): void {
    this.change(seen, () => ({ named }));
  }

  /** A move is meant for the round on the screen, so it is dropped if another tab has moved on. */
  private change(
    { savedAt: seen }: StumpMatch,
    changes: (match: StumpMatch) => Partial<StumpMatch>,
  ): void {
    void this.store.update(stumpFormat, NAME, (match) => {
      if (!match || match.savedAt !== seen) return undefined;
      return { ...match, ...changes(match), savedAt: Math.max(Date.now(), seen + 1) };
    });
  }
}
