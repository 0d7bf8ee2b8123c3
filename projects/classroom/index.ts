// Classes, rooms and marks as plain data and pure rules, and the one client of a class server.
// Only `export *` here, so that a page which needs the protocol does not download the rules.
export * from './classes/index';
export * from './codes';
export * from './connection';
export * from './limits';
export * from './problem';
export * from './protocol';
export * from './room/index';
export * from './views';
