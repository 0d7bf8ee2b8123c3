import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('plugins', {
  badList: 'The file plugins.json must be a list of paths, so no plug-in was loaded.',
  elsewhere: 'The plug-in “{path}” is not one of this site’s files, so it was not loaded.',
  tooSlow: 'The plug-in “{path}” took too long to load.',
  failed: 'The plug-in “{path}” could not be loaded. {reason}',
  noSuchGame: 'Not found',
});
