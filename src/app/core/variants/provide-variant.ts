import { InjectionToken, type Provider, type Type } from '@angular/core';
import type { Variant } from 'guess-the-word/engine';

export interface VariantExtras {
  /** A component that extends `Board`, and then shows the variant's options too. */
  board?: () => Promise<Type<unknown>>;
}

export const VARIANTS = new InjectionToken<({ variant: unknown } & VariantExtras)[]>('variants');

/** Gives a variant a place in the picker, a board, options, saved rounds and statistics. */
export function provideVariant(variant: Variant, extras: VariantExtras = {}): Provider {
  return { provide: VARIANTS, useValue: { variant, ...extras }, multi: true };
}
