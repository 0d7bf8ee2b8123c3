import { inject, Injectable } from '@angular/core';
import {
  Game,
  loadWords,
  offeredLanguage,
  type Options,
  type Random,
  type Settings,
  type Variant,
  type WordSet,
} from 'guess-the-word/engine';
import { listFormat, saveFormat } from 'guess-the-word/records';
import { HistoryStore } from '../storage/history-store';
import { PreferenceStore } from '../storage/preference-store';
import { RecordStore } from '../storage/record-store';
import type { Choices } from './choices';
import { LocalSession } from './local-session';
import { SaveSlot } from './save-slot';

/** What is left out goes on as it was saved. */
export interface SessionRequest {
  variant: Variant;
  /** The name that the game is saved under: the variant's id by default. */
  slot?: string;
  /** What the game is called in the trash: the variant's name by default. */
  label?: string;
  /** Words that the player cannot change, as in a class link. */
  words?: WordSet;
  listId?: string | null;
  /** Of the variant's own words, where it has them in that language. */
  language?: string;
  options?: Options;
  settings?: Settings;
  /** Keeps the rounds out of this device's statistics, as on a projector. */
  unrecorded?: boolean;
}

const TIME_SCALES = { normal: 1, longer: 3, off: 0 };

// A page has no seed to honour, and the seeded generator would add 3 kB to the first download.
const random: Random = {
  below: (count) => Math.floor(Math.random() * count),
  pick: (items) => items[random.below(items.length)]!,
};

/** Opens games where they were left. */
@Injectable({ providedIn: 'root' })
export class Sessions {
  private readonly store = inject(RecordStore);
  private readonly preferences = inject(PreferenceStore);
  private readonly history = inject(HistoryStore);

  /** Rejects with a `VariantError` if the variant's words cannot be loaded. */
  async open(request: SessionRequest): Promise<LocalSession> {
    const { variant, slot = variant.id, label = variant.name } = request;
    const history = async () => (variant.usesHistory ? this.history.recent(variant.id) : []);
    const wordsFor = async (choices: Choices) =>
      request.words ? { ...request.words, own: true } : this.wordsFor(variant, choices);

    const [{ value: save, revision }, results] = await Promise.all([
      this.store.read(saveFormat, slot),
      history(),
    ]);
    const timeScale = TIME_SCALES[this.preferences.value.timeLimits];
    const wanted = {
      options: { ...save?.game.match.options, ...request.options },
      settings: { ...save?.game.match.settings, ...request.settings, timeScale },
      listId: request.listId === undefined ? (save?.listId ?? null) : request.listId,
      language: offeredLanguage(variant, request.language ?? save?.dealtFrom?.language) ?? 'en',
    };
    const words = await wordsFor(wanted);
    const now = () => new Date();
    const saved = save?.game;
    const game = new Game({ ...wanted, variant, words, saved, history: results, random, now });

    const session = new LocalSession({
      game,
      slot: new SaveSlot(this.store, slot, revision),
      label,
      isRecorded: !request.unrecorded,
      // The list may have been deleted since.
      choices: {
        ...wanted,
        options: game.saved.match.options,
        listId: words.own ? wanted.listId : null,
      },
      dealtFrom: save && (save.dealtFrom ?? { listId: save.listId, language: 'en' }),
      wordsFor,
      history,
    });
    void session.resume();
    return session;
  }

  private async wordsFor(variant: Variant, { listId, options, language }: Choices) {
    const list = listId ? await this.store.get(listFormat, listId) : undefined;
    if (!list) return loadWords(variant, options, { language });
    const { entries, hintLanguage, commaSeparates } = list;
    return { entries, language: list.language, hintLanguage, commaSeparates, own: true };
  }
}
