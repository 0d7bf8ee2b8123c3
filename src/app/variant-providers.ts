import { inject, provideAppInitializer } from '@angular/core';
import { classic, daily, evil, movies, spelling, wheel, wordList } from 'guess-the-word/variants';
import { ClassicBoard } from './shared/classic/classic-board';
import { provideVariant } from './core/variants/provide-variant';
import { VariantRegistry } from './core/variants/variant-registry';

/** The variants of the web app, in the picker's order. To add one, add a line. */
export const variantProviders = [
  provideVariant(classic, { board: async () => ClassicBoard }),
  provideVariant(wordList),
  provideVariant(movies),
  provideVariant(evil),
  provideVariant(daily),
  provideVariant(wheel),
  provideVariant(spelling),
  provideAppInitializer(() => inject(VariantRegistry).addPlugins()),
];
