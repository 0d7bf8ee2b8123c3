import { computed, inject, Injectable } from '@angular/core';
import {
  loadWords,
  variantTexts,
  type Text,
  type Variant,
  type WordSet,
} from 'guess-the-word/engine';
import { ListStore } from '../../../core/lists/list-store';
import { VariantRegistry } from '../../../core/variants/variant-registry';
import { suitsClass } from '../class-game';

/** Words that a teacher can choose: one of My lists, or a built-in pack. */
export interface WordSource {
  id: string;
  name: Text;
  load(): Promise<WordSet>;
}

const PACK = 'pack';
/** No class plays every word of a dictionary. */
const TOO_LONG = /dictionary/;

@Injectable({ providedIn: 'root' })
export class WordSources {
  private readonly store = inject(ListStore);
  readonly variants = inject(VariantRegistry).variants.filter(suitsClass);
  /** Games may share a pack. */
  readonly packs = this.variants
    .flatMap(packsOf)
    .filter(({ pack }, at, all) => all.findIndex((other) => other.pack === pack) === at);
  /** Undefined until they have been read. */
  readonly lists = computed(() =>
    this.store.lists()?.map((list): WordSource => ({ ...list, load: async () => list })),
  );

  find(id: string | undefined): WordSource | undefined {
    return [...(this.lists() ?? []), ...this.packs].find((source) => source.id === id);
  }
}

/** The choices of an option named `pack`. */
function packsOf(variant: Variant): (WordSource & { pack: string })[] {
  return Object.entries(variantTexts(variant).options[PACK]?.choices ?? {})
    .filter(([value]) => !TOO_LONG.test(value))
    .map(([value, name]) => ({
      id: `${variant.id}.${value}`,
      pack: value,
      name,
      load: () => loadWords(variant, { [PACK]: value }),
    }));
}
