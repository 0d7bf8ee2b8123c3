import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import {
  loadWords,
  variantTexts,
  type Text,
  type Variant,
  type WordSet,
} from 'guess-the-word/engine';
import type { ListSource, StoredList } from 'guess-the-word/records';
import { byName, foldersOf } from '../../../../core/lists/list-labels';
import { injectLists } from '../../../../core/lists/list-store';
import { VariantRegistry } from '../../../../core/variants/variant-registry';
import { suitsClass } from '../../class-game';
import { ServerLists } from '../account/server-lists';
import { messages } from './messages';

export type LoadedWords = { ok: true; words: WordSet } | { ok: false; text: Text };

/** Words that a teacher can choose: a list here or on the server, or a built-in pack. */
export interface WordSource {
  id: string;
  name: Text;
  /** Set for a list on this device. */
  list?: StoredList;
  load(): Promise<LoadedWords>;
}

export interface ListChoice extends WordSource {
  name: string;
  savedAt: number;
  source?: ListSource;
}

const PACK = 'pack';
/** No class plays every word of a dictionary. */
const TOO_LONG = /dictionary/;

@Injectable({ providedIn: 'root' })
export class WordSources {
  private readonly own = injectLists();
  private readonly server = inject(ServerLists);
  private readonly onServer = toSignal(this.server.all$);
  readonly variants = inject(VariantRegistry).variants.filter(suitsClass);
  /** Games may share a pack. */
  readonly packs = this.variants
    .flatMap(packsOf)
    .filter(({ pack }, at, all) => all.findIndex((other) => other.pack === pack) === at);

  /** Undefined until this device's have been read. Of a list in both places, the later. */
  readonly lists = computed(() => {
    const own = this.own();
    const found = new Map(own?.map((list) => [list.id, choiceOf(list)]));
    for (const list of this.onServer() ?? []) {
      if (list.savedAt <= (found.get(list.id)?.savedAt ?? -1)) continue;
      found.set(list.id, { ...list, load: () => this.server.load(list.id) });
    }
    return own && [...found.values()].sort(byName);
  });

  readonly folders = computed(() => foldersOf(this.lists() ?? []));

  find(id: string | null | undefined): WordSource | undefined {
    return [...(this.lists() ?? []), ...this.packs].find((source) => source.id === id);
  }
}

export function choiceOf(list: StoredList): ListChoice {
  const { id, name, savedAt, source } = list;
  return { id, name, savedAt, source, list, load: async () => ({ ok: true, words: list }) };
}

/** The choices of an option named `pack`. */
function packsOf(variant: Variant): (WordSource & { pack: string })[] {
  return Object.entries(variantTexts(variant).options[PACK]?.choices ?? {})
    .filter(([value]) => !TOO_LONG.test(value))
    .map(([value, name]) => ({
      id: `${variant.id}.${value}`,
      pack: value,
      name,
      load: () =>
        loadWords(variant, { [PACK]: value }).then(
          (words): LoadedWords => ({ ok: true, words }),
          (): LoadedWords => ({ ok: false, text: messages.notLoaded }),
        ),
    }));
}
