#!/usr/bin/env node
import { join } from 'node:path';
import { run } from './run';

run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  now: () => new Date(),
  onInterrupt: (stop) => process.once('SIGINT', stop),
  idle: new Promise((resolve) => process.once('beforeExit', resolve)),
  importModule: (url) => import(url),
  appFolder: join(import.meta.dirname, '..', 'app'),
  catalogueFolder: join(import.meta.dirname, 'catalogues'),
  // Left to itself, the process would wait for any timer that a plug-in has set.
}).then((status) => process.exit(status));
