import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { SITE, type Chunks } from './chunks';

const CONFIG = '.cache/ngsw-config.json';

/**
 * Writes the service worker's list of files again: `ng build` writes the licences too late for it.
 * SQLite is half of all the script, so only a device that opens an Anki package keeps it.
 */
export function listOfflineFiles(chunks: Chunks): void {
  const config = JSON.parse(readFileSync('ngsw-config.json', 'utf8'));
  const files = [...chunks].flatMap(([file, { sources }]) =>
    sources.some((source) => source.includes('/sql.js/')) ? `/${file}` : [],
  );
  config.assetGroups.unshift({ name: 'anki', installMode: 'lazy', resources: { files } });
  writeFileSync(CONFIG, JSON.stringify(config));
  execSync(`npx ngsw-config ${SITE} ${CONFIG} ./`, { stdio: 'inherit' });
}
