import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { SITE, wordDataChunks } from './chunks';

const CONFIG = '.cache/ngsw-config.json';
/** Word data in a language other than English: its folder or file is named by the language's code. */
const FOREIGN_WORDS = /^projects\/variants\/(.+[/.-])?(?!en[/.])[a-z]{2}[/.]/;

/**
 * Writes the service worker's list of files again. `ng build` cannot tell word data from code by
 * a chunk's name, and writes the licences too late for its own list.
 */
export function listOfflineFiles(): void {
  const config = JSON.parse(readFileSync('ngsw-config.json', 'utf8'));
  const whenUsed = config.assetGroups.find(({ name }: { name: string }) => name === 'languages');
  whenUsed.resources.files.push(...wordDataChunks(FOREIGN_WORDS).map((file) => `/${file}`));
  writeFileSync(CONFIG, JSON.stringify(config));
  execSync(`npx ngsw-config ${SITE} ${CONFIG} ./`, { stdio: 'inherit' });
}
