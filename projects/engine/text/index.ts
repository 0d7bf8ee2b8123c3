// Messages as data, and how they are worded in a language.
export type { HookSay } from './hook-text';
export * from './message';
export * from './variant-texts';
export * from './wording';
