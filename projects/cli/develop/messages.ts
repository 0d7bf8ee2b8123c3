import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('develop', {
  badName: '“{name}” cannot be an id. Use small letters, digits and hyphens, as in my-game.',
  idTaken: 'A built-in game has the id “{name}”. Choose another.',
  exists: '“{path}” is there already, and is left as it is.',
  notWritten: 'Cannot write “{path}”: {cause}',
  written: 'Your game is in {path}. Run these next:',
  toPlay: 'plays it here',
  toServe: 'shows it in the browser, which follows each save',
  toCheck: 'runs the conformance checks',
  toTest: 'runs its jest spec',
});
