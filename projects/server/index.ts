export {
  createClassServer,
  KEEPS_DAYS,
  type ClassServer,
  type ServerOptions,
} from './class-server';
export { isPostgres } from './store/database';
export { NewerDatabase } from './store/migrations';
export { Store } from './store/store';
