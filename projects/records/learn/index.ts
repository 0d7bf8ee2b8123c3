export * from './agenda';
export * from './grade';
export * from './log';
export * from './plan';
export * from './reviews';
