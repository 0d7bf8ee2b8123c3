// `hangman serve` on a database, with the app's sources for a site: `tsx serve.ts DATABASE`.
import { run } from '../../cli/run';

const status = await run(['serve', '--quiet', '--port', '0', '--database', process.argv[2]], {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: {},
  now: () => new Date(),
  onInterrupt: (stop) => process.once('SIGINT', stop),
  idle: new Promise(() => undefined),
  appFolder: 'src',
  catalogueFolder: 'projects/catalogues',
});
process.exit(status);
