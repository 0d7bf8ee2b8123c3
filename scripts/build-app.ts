// Builds the site into dist/app. It fails on a feature that a supported browser lacks.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { beyondBaseline } from './build-app/baseline';
import { putReportAway, readChunks } from './build-app/chunks';
import { listOfflineFiles } from './build-app/offline';
import { shrinkMainScript } from './build-app/shrink';
import { listLanguagesForPage } from './catalogues/files';
import { sourceFiles } from './source-files';

listLanguagesForPage();
// Without merging the small shared chunks, and without Terser, a first visit is over its budget.
execSync('npx ng build --stats-json', {
  stdio: 'inherit',
  env: { ...process.env, NG_BUILD_OPTIMIZE_CHUNKS: '1' },
});
putReportAway();
const chunks = readChunks();
await shrinkMainScript(chunks);
listOfflineFiles(chunks);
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
