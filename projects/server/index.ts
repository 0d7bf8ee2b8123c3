export { createClassServer, type ClassServer, type ServerOptions } from './class-server';
export { NewerDatabase } from './store/migrations';
export { Store } from './store/store';
export { reachOf } from './reach';
export { staticSite, type ExtraFiles } from './static-site';
