import { defineMessages } from 'guess-the-word/engine';

export const problemMessages = defineMessages('classroom', {
  'bad-request': 'The server did not understand that. Reload the page, or update the program.',
  'too-large': 'That is too large for the server, which takes {kilobytes, number} kB at a time.',
  'too-fast': 'That was too fast. Wait a moment, and try again.',
  'too-many-tries': 'Too many wrong codes came from this network. Try again in a minute.',
  'too-many-games': 'The server takes no more games for now. Delete an old one, or try later.',
  'too-many-words': 'A class game takes at most {most, number} words.',
  'too-many-moves': 'That is too many moves for one word.',
  'wrong-passphrase': 'This server needs its passphrase to make a game, and that was not it.',
  'no-such-variant': 'This server cannot play “{variant}” with a class.',
  'cannot-deal': 'These words cannot be played. {reason}',
  'bad-clock': 'The clock must be from {least, number} to {most, number} seconds.',
  'bad-closing-time': 'The closing time must be in the future, and within a year.',
  'no-such-game': 'No game has this code. Check it, or ask your teacher.',
  'wrong-key': 'That is not the teacher’s key of this game.',
  'no-seat': 'This device has no seat in the game. Join with your name.',
  'no-name': 'Type a name.',
  'name-taken': 'Someone in this game is already called {name}.',
  'no-such-pupil': 'That pupil or request is no longer there.',
  locked: 'The teacher has locked this game.',
  full: 'This game is full: it takes {most, number} pupils.',
  removed: 'The teacher has taken you out of this game.',
  paused: 'The game is paused.',
  ended: 'This game has ended.',
  'disk-full': 'Not saved: the server’s disk is full.',
  'no-database': 'Not saved: the server cannot reach its database.',
  'newer-game': 'This game was made by a newer version of the server.',
  failed: 'Not saved: something went wrong on the server.',
});

export const classroomMessages = defineMessages('classGame', {
  waitForAnswer: 'The answer comes when the word closes.',
  formula:
    'A solved word earns {solved, number} points, less {mistake, number} for each mistake. Speed adds up to {speed, number}: one less for each second.',
});
