export { essenceOf, extendKeys } from './alphabet';
export * from './public';
