import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('serve', {
  address: 'Guess the Word is at {url} (Ctrl+C stops it)',
  notBuilt: 'The web app has not been built. Run “npm run build” first.',
  portInUse: 'Cannot serve on port {port}: it is in use. Choose another with --port.',
  portForbidden:
    'Cannot serve on port {port}: this user may not open it. Choose another with --port.',
  portFailed: 'Cannot serve on port {port}: {cause}. Choose another with --port.',
  importNotServed:
    '“{path}” imports “{name}”, which a browser cannot load from here. A plug-in may import only files in its own folder or below.',
});
