import { inject, provideAppInitializer } from '@angular/core';
import {
  classic,
  daily,
  evil,
  letterGrid,
  movies,
  spelling,
  wheel,
  wordList,
} from 'guess-the-word/variants';
import { provideVariant } from './core/variants/provide-variant';
import { VariantRegistry } from './core/variants/variant-registry';

/** The variants of the web app, in the picker's order. To add one, add a line. */
export const variantProviders = [
  provideVariant(classic, {
    board: () => import('./shared/classic/classic-board').then((file) => file.ClassicBoard),
  }),
  provideVariant(wordList),
  provideVariant(movies),
  provideVariant(evil),
  provideVariant(daily),
  provideVariant(wheel),
  provideVariant(spelling),
  provideVariant(letterGrid),
  provideAppInitializer(() => inject(VariantRegistry).addPlugins()),
];
