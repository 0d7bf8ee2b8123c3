export { lettersAndDigits, isDigraph } from './answers';
export { againstTheFlow } from './direction';
export { extendKeys } from './keyboard';
export * from './public';
