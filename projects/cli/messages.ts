import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('terminal', {
  error: 'error: {cause}',
  warning: 'warning: {cause}',
  diskFull: 'The output cannot be written: the disk is full.',
  outputFailed: 'The output cannot be written: {cause}',
  progress: '{work}: {percent}%',
  progressWithTime: '{work}: {percent}% ({seconds} s)',
  elapsed: '{work}: {seconds} s',

  pluginUnusable: 'The plug-in “{path}” cannot be used.',
  pluginMissing: 'There is no such file.',
  pluginIsFolder: 'It is a folder, not a file.',
  pluginSyntax: 'It has a syntax error: {cause}. Run it with node to see where.',
  pluginNoExport: 'It has no default export.',
  pluginNeverLoads: 'It did not finish loading.',
  pluginOptionTaken: 'Its option “{name}” is taken by --{name}.',
  pluginActionTaken: 'Its action “{name}” is taken by :{name}.',
  wordsNeverLoad: 'The variant “{variant}” failed in load(): it did not finish.',
});
