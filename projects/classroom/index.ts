// Only `export *` here, so that a page which needs the protocol does not download the rules.
export * from './classes/index';
export * from './codes';
export * from './connection';
export * from './limits';
export * from './points';
export * from './problem';
export * from './protocol';
export * from './views';
export * from './act';
export * from './events';
export * from './founding';
export * from './games';
export * from './projections';
export * from './reduce';
export * from './room';
export * from './teaching';
