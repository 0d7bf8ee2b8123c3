// The class server: sockets and SQL around the classroom's rules, and the static site.
export { createClassServer, type ClassServer, type ServerOptions } from './class-server';
export { NewerDatabase } from './store/migrations';
export { SqliteUnavailable } from './store/open-database';
export { Store } from './store/store';
export { siteUrls } from './site-urls';
export { staticSite, type ExtraFiles } from './static-site';
export { Admin, type FoundPupil } from './admin';
export { faultForLog, type Log } from './monitoring';
export { copyDatabase, DatabaseInUse, restoreDatabase } from './store/backups';
