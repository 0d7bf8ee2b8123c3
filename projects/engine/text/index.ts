export * from './message';
export * from './variant-texts';
export * from './wording';
