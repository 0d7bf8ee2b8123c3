import { inject, Injectable } from '@angular/core';
import { offeredLanguage, type Variant } from 'guess-the-word/engine';
import { saveFormat } from 'guess-the-word/records';
import { PreferenceStore } from '../storage/preference-store';
import { RecordStore } from '../storage/record-store';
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
    const chosen = offeredLanguage(variant, this.preferences.value.wordsLanguage ?? '');
    const save = chosen ? undefined : await this.store.get(saveFormat, variant.id);
    const played = save && (save.dealtFrom?.language ?? 'en');
    return chosen ?? offeredLanguage(variant, played ?? this.wording.language()) ?? 'en';
  }

  choose(wordsLanguage: string): void {
    this.preferences.change({ wordsLanguage });
  }
}
