// The variants that this site has, built in or loaded as plug-ins.
import { inject, Injectable, type Type } from '@angular/core';
import type { ResolveFn } from '@angular/router';
import {
  checkVariant,
  variantCatalogue,
  variantTexts,
  variantWarnings,
  type Text,
  type Variant,
  type VariantError,
} from 'guess-the-word/engine';
import { pageTitle } from '../browser/page-title';
import { letterGrid, withBuiltInWords } from 'guess-the-word/variants';
import { Wording } from '../languages/wording';
import { loadPlugins } from './load-plugins';
import { messages as m } from './messages';
import { VARIANTS, type VariantExtras } from './provide-variant';

/** The provided variants and plug-ins that are sound. A broken one is named, and takes no other down with it. */
@Injectable({ providedIn: 'root' })
export class VariantRegistry {
  readonly variants: Variant[] = [];
  readonly problems: Text[] = [];
  private readonly wording = inject(Wording);
  private readonly ownBoards = new Map<Variant, VariantExtras['board']>();

  constructor() {
    for (const { variant, board } of inject(VARIANTS)) {
      const fault = this.add(variant, board);
      if (fault) this.problems.push(fault);
    }
  }

  /** Runs before the first page is made, so `variants` never changes under a page. */
  async addPlugins(): Promise<void> {
    for (const loaded of await loadPlugins()) {
      if ('problem' in loaded) this.problems.push(loaded.problem);
      else {
        const reason = this.add(loaded.variant, undefined, true);
        if (reason) this.problems.push(m.failed({ path: loaded.path, reason }));
      }
    }
  }

  find(id: string): Variant | undefined {
    return this.variants.find((variant) => variant.id === id);
  }

  hasOwnBoard(variant: Variant): boolean {
    return this.ownBoards.get(variant) !== undefined;
  }

  async ownBoardOf(variant: Variant): Promise<Type<unknown> | undefined> {
    return this.ownBoards.get(variant)?.();
  }

  /** Returns the fault of a variant that is not sound. */
  private add(candidate: unknown, board?: VariantExtras['board'], isPlugin = false): Text | null {
    try {
      // A plug-in may be older than Letter grid, so one with its id takes its place.
      const checked = checkVariant(
        candidate,
        this.variants.filter((one) => one !== letterGrid),
      );
      const variant = isPlugin ? withBuiltInWords(checked) : checked;
      const place = this.variants.findIndex(({ id }) => id === variant.id);
      this.variants[place < 0 ? this.variants.length : place] = variant;
      this.ownBoards.set(variant, board);
      this.problems.push(...variantWarnings(variant));
      for (const language of Object.keys(variant.translations ?? {})) {
        this.wording.add({ [language]: variantCatalogue(variant, language) });
      }
      return null;
    } catch (error) {
      return (error as VariantError).text;
    }
  }
}

export const variantTitle: ResolveFn<string> = ({ params }) => {
  const variant = inject(VariantRegistry).find(params['variantId']);
  return pageTitle(variant ? variantTexts(variant).name : m.noSuchGame);
};
