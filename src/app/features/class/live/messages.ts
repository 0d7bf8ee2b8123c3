import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('live', {
  liveGame: 'Live game',
  connected: 'Connected',
  connecting: 'Connecting…',
  notConnected: 'Not connected. Trying again…',
  noAnswer: 'The server did not answer. Check the connection, and try again.',
  noServer:
    'With a class server, pupils could play live from their phones and homework would hand itself in. This site has none: the command “hangman serve --lan” starts one.',
  localOnly:
    'Only this computer can reach the server. For pupils’ phones, start it with “hangman serve --lan”.',
  paused: 'Paused',
  points: '{count, plural, one {# point} other {# points}}',
  answerWas: 'The answer: {answer}',
  closes: 'Open until {time}',
  team: '{team, select, 0 {Foxes} 1 {Owls} 2 {Frogs} 3 {Bees} 4 {Whales} other {Pandas}}',
});
