import { inject, Injectable } from '@angular/core';
import type { RoundResult, Variant } from 'guess-the-word/engine';
import { saveFormat } from 'guess-the-word/records';
import { switchMap, type Observable } from 'rxjs';
import { dayOptionOf, slotOfDayGame } from '../session/day-games';
import { WordsLanguage } from '../session/words-language';
import { HistoryStore } from '../storage/history-store';
import { RecordStore } from '../storage/record-store';
import { VariantRegistry } from '../variants/variant-registry';
import { statisticsOf, type Statistics } from './statistics';

/** Where the player stands in one game. */
export interface GameSummary {
  variant: Variant;
  isDaily: boolean;
  results: RoundResult[];
  statistics: Statistics;
  /** When the round in progress was last played, if there is one. */
  underWayAt: number | null;
}

@Injectable({ providedIn: 'root' })
export class GameSummaries {
  private readonly registry = inject(VariantRegistry);
  private readonly history = inject(HistoryStore);
  private readonly store = inject(RecordStore);
  private readonly wordsLanguage = inject(WordsLanguage);

  /** Of every game, and again whenever a round ends in any tab. */
  watch(today: string): Observable<GameSummary[]> {
    const of = (all: RoundResult[]) =>
      Promise.all(this.registry.variants.map((variant) => this.of(variant, all, today)));
    return this.history.watch().pipe(switchMap(of));
  }

  private async of(variant: Variant, all: RoundResult[], today: string): Promise<GameSummary> {
    const results = all.filter((result) => result.variant === variant.id);
    const language = dayOptionOf(variant) ? await this.wordsLanguage.of(variant) : null;
    const slot = language ? slotOfDayGame(variant, { language }) : variant.id;
    const save = await this.store.get(saveFormat, slot);
    const round = save?.game.round;
    const isUnderWay = round?.turns.length && !results.some(({ id }) => id === round.id);
    return {
      variant,
      isDaily: language !== null,
      results,
      statistics: statisticsOf(results, today, language),
      underWayAt: isUnderWay ? save!.savedAt : null,
    };
  }
}
