// The rules that every game shares: the machine, rounds, matches, letters, variants and the view.
// Only `export *` here, so that a page that needs no seed does not fetch the generator.
export * from './exports';
export * from './random';
