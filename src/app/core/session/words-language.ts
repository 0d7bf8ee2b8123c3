import { inject, Injectable } from '@angular/core';
import { offeredLanguage, type Variant } from 'guess-the-word/engine';
import { saveFormat } from 'guess-the-word/records';
import { PreferenceStore } from '../storage/preference-store';
import { RecordStore } from '../storage/record-store';
import { dayOptionOf, slotOfDayGame } from './day-games';
import { Wording } from '../languages/wording';

/** The language of the built-in words, which is apart from the interface's. */
@Injectable({ providedIn: 'root' })
export class WordsLanguage {
  private readonly preferences = inject(PreferenceStore);
  private readonly store = inject(RecordStore);
  private readonly wording = inject(Wording);

  /** The player's choice, else the one that this game was last played in, else the interface's. */
  async of(variant: Variant): Promise<string> {
    if (!variant.languages) return 'en';
    const own = dayOptionOf(variant) && (await this.ofDays(variant));
    if (own) return own;
    const chosen = offeredLanguage(variant, this.preferences.value.wordsLanguage ?? '');
    const save = chosen ? undefined : await this.store.get(saveFormat, variant.id);
    const played = save && (save.dealtFrom?.language ?? 'en');
    return chosen ?? offeredLanguage(variant, played ?? this.wording.language()) ?? 'en';
  }

  choose(variant: Variant, language: string): void {
    const forDays = dayOptionOf(variant) && { dayLanguage: language };
    this.preferences.change({ wordsLanguage: language, ...forDays });
  }

  /** Each language has its own streak, so once a day's word is played, only a choice there counts. */
  private async ofDays(variant: Variant): Promise<string | undefined> {
    const chosen = offeredLanguage(variant, this.preferences.value.dayLanguage ?? '');
    if (chosen) return chosen;
    const playedAt = async (language: string) => {
      const save = await this.store.get(saveFormat, slotOfDayGame(variant, { language }));
      const wasPlayed = save?.game.round?.turns.length || save?.game.match.totals[0]?.rounds;
      return wasPlayed ? [{ language, at: save.savedAt }] : [];
    };
    const played = (await Promise.all(variant.languages!.map(playedAt))).flat();
    return played.sort((one, other) => other.at - one.at)[0]?.language;
  }
}
