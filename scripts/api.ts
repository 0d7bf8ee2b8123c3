// Writes the report of the public API to `api`. With --check, fails if that would change it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { extractApi } from './api-extract';

const reportFolder = '.cache/api';

rmSync(reportFolder, { recursive: true, force: true });
mkdirSync(reportFolder, { recursive: true });
extractApi({ reportFolder });

if (process.argv.includes('--check')) {
  const diff = ['--no-pager', 'diff', '--no-index', 'api', reportFolder];
  if (spawnSync('git', diff, { stdio: 'inherit' }).status !== 0) {
    console.error('The public API differs from its report. If that is meant, run “npm run api”.');
    process.exitCode = 1;
  }
} else {
  cpSync(reportFolder, 'api', { recursive: true });
}
