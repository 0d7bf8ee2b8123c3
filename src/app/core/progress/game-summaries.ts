// Where the player stands in each game, worked out from the results and the saves.
import { inject, Injectable } from '@angular/core';
import type { RoundResult, Variant } from 'guess-the-word/engine';
import { saveFormat } from 'guess-the-word/records';
import { switchMap, type Observable } from 'rxjs';
import { dayOptionOf, daysBefore, slotOfDayGame } from '../session/day-games';
import { WordsLanguage } from '../session/words-language';
import { HistoryStore } from '../storage/history-store';
import { RecordStore } from '../storage/record-store';
import { VariantRegistry } from '../variants/variant-registry';
import { statisticsOf, type Statistics } from './statistics';

/** Where the player stands in one game. */
export interface GameSummary {
  variant: Variant;
  isDaily: boolean;
  /** Of a daily game: the language whose days and streak these are. */
  language: string | null;
  results: RoundResult[];
  statistics: Statistics;
  /** When the round in progress was last played, if there is one. */
  underWayAt: number | null;
  /** The day on which that round was dealt. */
  underWayDay: string | null;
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
    const underWayDay = isUnderWay ? round.day : null;
    // Yesterday's word can still be won, and the streak with it.
    const openDay = language && underWayDay === daysBefore(today, 1) ? underWayDay : today;
    return {
      variant,
      language,
      underWayDay,
      isDaily: language !== null,
      results,
      statistics: statisticsOf(results, openDay, language),
      underWayAt: isUnderWay ? save!.savedAt : null,
    };
  }
}
