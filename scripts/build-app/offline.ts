import { execSync } from 'node:child_process';
import { SITE } from './chunks';

/** Writes the service worker's list of files again: `ng build` writes the licences too late for it. */
export function listOfflineFiles(): void {
  execSync(`npx ngsw-config ${SITE} ngsw-config.json ./`, { stdio: 'inherit' });
}
