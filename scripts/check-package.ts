// Packs the project, installs the tarball in an empty folder, and uses it there as a stranger would.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPluginInApp } from './check-package/app';
import {
  checkClass,
  checkPlay,
  checkPlugin,
  checkServe,
  checkSolve,
  checkTeamPlugin,
  checkTimedPlugin,
} from './check-package/command';
import { checkContents, checkDependencies } from './check-package/contents';
import { install, newFolder } from './check-package/installation';
import { checkNewVariant } from './check-package/new-variant';
import { checkLibraries } from './check-package/libraries';

const steps = {
  'the Dockerfile’s steps pack and install it': install,
  'it holds only what users need': checkContents,
  'its dependencies are those that it imports': checkDependencies,
  'hangman play': checkPlay,
  'hangman solve': checkSolve,
  'hangman serve': checkServe,
  'it serves a class': checkClass,
  'the example plays with --plugin': checkPlugin,
  'the timed example runs out of time': checkTimedPlugin,
  'the co-operative example plays in turns': checkTeamPlugin,
  'the libraries import with their types, and the examples conform': checkLibraries,
  'the example plays in the web app, with no build': checkPluginInApp,
  'a new variant with a grid reaches a room of three friends': checkNewVariant,
};

const folder = newFolder();
// Games and seats must not reach the state folder of whoever runs this.
process.env['HANGMAN_HOME'] = join(folder, 'state');
try {
  for (const [name, step] of Object.entries(steps)) {
    await step(folder);
    console.log(`ok  ${name}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
