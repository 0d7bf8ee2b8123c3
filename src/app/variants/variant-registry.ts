import { inject, Injectable, type Type } from '@angular/core';
import type { ResolveFn } from '@angular/router';
import { checkVariant, type Variant } from 'guess-the-word/engine';
import { pageTitle } from '../ui/page-title';
import { VARIANTS, type VariantExtras } from './provide-variant';

/** The provided variants that are sound. A broken one is named, and takes no other down with it. */
@Injectable({ providedIn: 'root' })
export class VariantRegistry {
  readonly variants: Variant[] = [];
  readonly problems: string[] = [];
  private readonly ownBoards = new Map<Variant, VariantExtras['board']>();

  constructor() {
    for (const provided of inject(VARIANTS)) {
      try {
        const variant = checkVariant(provided.variant, this.variants);
        this.variants.push(variant);
        this.ownBoards.set(variant, provided.board);
      } catch (error) {
        this.problems.push((error as Error).message);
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
}

export const variantTitle: ResolveFn<string> = ({ params }) =>
  pageTitle(inject(VariantRegistry).find(params['variantId'])?.name ?? 'Not found');
