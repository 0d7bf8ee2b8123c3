// Builds the site into dist/app. It fails on a feature that a supported browser lacks, and if a
// game needs more script and style before its first guess than the budget allows.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { beyondBaseline } from './build-app/baseline';
import { BUDGET_KB, kilobytesByBoard } from './build-app/budget';
import { putReportAway, readChunks } from './build-app/chunks';
import { listOfflineFiles } from './build-app/offline';
import { shrinkMainScript } from './build-app/shrink';
import { listLanguagesForPage } from './catalogues/files';
import { sourceFiles } from './source-files';

listLanguagesForPage();
// Merging the many small shared chunks saves several kilobytes, and as many requests.
execSync('npx ng build --stats-json', {
  stdio: 'inherit',
  env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' },
});
putReportAway();
const chunks = readChunks();
await shrinkMainScript(chunks);
listOfflineFiles();
// Says that there is no class server. In public/ it would hide the one behind `npm start`.
writeFileSync('dist/app/server.json', 'null\n');

const bundled = new Set([...chunks.values()].flatMap(({ sources }) => sources));
const forPage = [...sourceFiles('src', 'projects')].filter(
  ([path]) => path.startsWith('src/') || bundled.has(path),
);
for (const place of beyondBaseline(new Map(forPage))) {
  console.error(`Beyond the supported browsers (see docs/web-app.md): ${place}`);
  process.exitCode = 1;
}

for (const [board, kB] of kilobytesByBoard(chunks)) {
  console.log(`Before the first guess on ${board}: ${kB.toFixed(1)} kB gzipped, of ${BUDGET_KB}.`);
  if (kB > BUDGET_KB) process.exitCode = 1;
}
