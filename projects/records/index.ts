// What is stored or sent: each format with its version and its merge rule.
// Only `export *` here. A re-export by name makes esbuild keep this file, and then all that it
// lists goes into the app's first download, the link codec and its libraries too.
export * from './backup';
export * from './classes/index';
export * from './duel';
export * from './format';
export * from './last-writes';
export * from './learning/log';
export * from './learning/plan';
export * from './links/index';
export * from './list';
export * from './media';
export * from './fields';
export * from './live';
export * from './names';
export * from './preferences';
export * from './result';
export * from './review';
export * from './round-file';
export * from './save';
export * from './sequential';
export * from './stored-formats';
export * from './stump';
export * from './trash';
