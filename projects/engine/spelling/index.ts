export { lettersAndDigits, isDigraph } from './answers';
export { againstTheFlow } from './direction';
export { extendKeys, writingKeysFor } from './keyboard';
export * from './public';
