import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { stumpFormat, type StumpMatch } from 'guess-the-word/records';
import { answerStump, newStump, undoStump } from 'guess-the-word/solver';
import { map } from 'rxjs';
import { RecordStore } from '../../core/storage/record-store';
import { LIVES, scoreOf } from './stump-match';

const NAME = 'current';

/** The match as it is stored. Every tab shows that, and changes nothing else. */
@Injectable()
export class StumpStore {
  private readonly store = inject(RecordStore);
  /** Undefined until it is read, and null before the first round. */
  readonly match = toSignal(
    this.store.watch(stumpFormat, NAME).pipe(map((match) => match ?? null)),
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

  answer(letter: string, places: readonly number[]): void {
    this.change((match) => {
      const round = answerStump(match.round, letter, places);
      return 'code' in round ? {} : { round };
    });
  }

  undo(): void {
    this.change(({ round }) => ({ round: undoStump(round), named: null }));
  }

  name(named: string): void {
    this.change(() => ({ named }));
  }

  /** A move is meant for the round on the screen, so it is dropped if another tab has moved on. */
  private change(changes: (match: StumpMatch) => Partial<StumpMatch>): void {
    const seen = this.match()?.savedAt;
    void this.store.update(stumpFormat, NAME, (match) => {
      if (!match || match.savedAt !== seen) return undefined;
      return { ...match, ...changes(match), savedAt: Math.max(Date.now(), seen + 1) };
    });
  }
}
