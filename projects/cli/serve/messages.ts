import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('serve', {
  address: 'Guess the Word is at {url} (Ctrl+C stops it)',
  phonesOpen: 'Phones on this network open {url}',
  otherAddresses: 'If that does not work, try one of these: {urls}',
  localOnly: 'Only this computer can reach it. For a class, start it with --lan.',
  noNetwork: 'This computer is on no network, so no phone can reach it yet.',
  hostUnknown: 'Cannot listen on {host}: it is not an address of this computer.',
  databaseFailed: 'Cannot open the database {place}: {cause}',
  databaseNewer: 'The database {place} was made by a newer version, and is left as it is.',
  noSqlite:
    'Classes need SQLite, and its library libsql has no binary for this computer ({platform}). Use an x64 build of Node, or give --database a postgres:// URL.',
  siteOnly: 'The site is served without class games.',
  foreignPage:
    'A page from another address was turned away. If that is this site’s address, give it with --url.',
  notBuilt: 'The web app has not been built. Run “npm run build” first.',
  portInUse: 'Cannot serve on port {port}: it is in use. Choose another with --port.',
  portForbidden:
    'Cannot serve on port {port}: this user may not open it. Choose another with --port.',
  portFailed: 'Cannot serve on port {port}: {cause}. Choose another with --port.',
  importNotServed:
    '“{path}” imports “{name}”, which a browser cannot load from here. A plug-in may import only files in its own folder or below.',
});

export const adminMessages = defineMessages('admin', {
  needsSubject:
    '{action, select, backup {Name the file to write.} restore {Name the backup to put back.} other {Name the teacher’s id, the pupil or the game’s code after “{action}”.}}',
  noDatabase: 'There is no database at {path}. Name the server’s with --database.',
  usePgDump: 'For PostgreSQL, use pg_dump and pg_restore.',
  exists: '{path} is there already, and is left as it is.',
  stopFirst: 'A server is using this database. Stop it first.',
  notCopied: 'Nothing was changed, since {path} could not be used: {cause}',
  backedUp: 'The backup is in {path}. It holds names, so keep it private.',
  restored: '{path} is the database now. The one before it is among the backups.',
  none: 'There are none.',
  noTeacher: 'No teacher has the id {id}. “hangman admin teachers” lists them.',
  newPhrase: 'The teacher is signed out everywhere. Their new phrase: {phrase}',
  noGame: 'No game has the code {code}.',
  noPupil: 'No pupil or guest has “{name}” as their whole name or ID.',
  confirm: 'Nothing was erased. Add --yes to erase all of these, or give one of the ids.',
  erased: 'Erased. Backups still hold it until they expire.',
});
