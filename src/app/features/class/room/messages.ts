import { defineMessages } from 'guess-the-word/engine';

/** For the wall and the pupils' devices alike. */
export const messages = defineMessages('live', {
  liveGame: 'Live game',
  connected: 'Connected',
  connecting: 'Connecting…',
  notConnected: 'Not connected. Trying again…',
  noServer:
    'With a class server, pupils could play live from their phones and homework would hand itself in. This site has none: the command “hangman serve --lan” starts one.',
  localOnly:
    'Only this computer can reach the server. For pupils’ phones, start it with “hangman serve --lan”.',
  paused: 'Paused',
  points: '{count, plural, one {# point} other {# points}}',
  ownScore: 'The game’s own score ({label}) is just for fun. Places go by points alone.',
  answerWas: 'The answer: {answer}',
  closes: 'Open until {time}',
  team: '{team, select, 0 {Foxes} 1 {Owls} 2 {Frogs} 3 {Bees} 4 {Whales} other {Pandas}}',
});

export const wallMessages = defineMessages('wall', {
  goTo: 'Scan the QR code, or go to',
  locked: 'The room is locked',
  joined: '{count, plural, =0 {Waiting for pupils…} one {# pupil is in} other {# pupils are in}}',
  start: 'Start',
  showAnswer: 'Show the answer',
  showPodium: 'Show the podium',
  pause: 'Pause',
  sound: 'Sound',
  climbed: 'up {count, plural, one {# place} other {# places}}',
  skip: 'Skip this word',
  end: 'End the game',
  endCost: 'The game goes to the podium, and cannot be taken up again.',
  finished: '{count, number} of {total, number} finished',
  solved: '{count, plural, =0 {A hard one!} one {# pupil solved it} other {# pupils solved it}}',
  leaders: 'In the lead',
  podium: 'Well played, everyone!',
  hardest: 'The hardest words',
  missedBy: 'Missed by {count, number} of {total, number}',
  meanMistakes: 'Mistakes on average: {mistakes, number}',
  seeMarks: 'See the marks',
  teachersOnly: 'Only this game’s teacher can show it.',
});

export const hostMessages = defineMessages('host', {
  clock: 'Clock',
  noClock: 'No clock',
  seconds: '{count, plural, one {# second} other {# seconds}}',
  teams: 'Teams',
  pupils: 'Pupils ({count, number})',
  nobodyYet: 'Nobody has joined yet.',
  lock: 'Lock the room',
  lockOut: 'No more guests',
  clear: 'Remove guests who have not played',
  guest: 'Guest',
  rename: 'Rename',
  renameNamed: 'Rename {name}',
  nameOf: 'Name of {name}',
  teamOf: 'Team of {name}',
  letBackIn: 'Let back in',
  claims: '{count, plural, one {# new device asks} other {# new devices ask}} for a seat',
  claim: 'A new device asks for the seat of {name}. It shows the number {check}.',
  allow: 'Give it the seat',
  deny: 'Refuse',
});
