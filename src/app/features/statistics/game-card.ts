import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { variantTexts } from 'guess-the-word/engine';
import type { GameSummary } from '../../core/progress/game-summaries';
import { Week } from '../../shared/progress/week';
import { SayPipe } from '../../core/languages/say-pipe';
import { Wording } from '../../core/languages/wording';
import { Bars, type Bar } from './bars';
import { Calendar } from './calendar';
import { messages as m } from './messages';

/** One game's record. */
@Component({
  selector: 'app-game-card',
  imports: [Bars, Calendar, RouterLink, SayPipe, Week],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'card stack', role: 'region', '[attr.aria-label]': 'wording.say(texts().name)' },
  templateUrl: './game-card.html',
  styleUrl: './game-card.css',
})
export class GameCard {
  readonly summary = input.required<GameSummary>();

  protected readonly m = m;
  protected readonly wording = inject(Wording);
  protected readonly texts = computed(() => variantTexts(this.summary().variant));
  protected readonly format = computed(() => new Intl.NumberFormat(this.wording.language()).format);

  protected readonly figures = computed(() => {
    const { played, won, streak, bestStreak } = this.summary().statistics;
    return [
      [m.played, played],
      [m.won, won],
      [m.streak, streak],
      [m.bestStreak, bestStreak],
    ] as const;
  });

  protected readonly bars = computed((): Bar[] => {
    const { winsByMistakes, played, won } = this.summary().statistics;
    const counts = [...winsByMistakes, played - won];
    return counts.map((count, mistakes) => {
      const isLoss = mistakes === winsByMistakes.length;
      const label = isLoss ? m.lost : m.mistakes({ count: mistakes });
      return { label, length: count / Math.max(...counts), figure: this.format()(count), isLoss };
    });
  });
}
