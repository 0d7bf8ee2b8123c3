import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('seat', {
  otherCode: 'Type another code',
  claim: 'That is me, on a new device',
  askTeacher: 'Ask your teacher to let this device in',
  check: 'Tell them this number:',
  otherName: 'Use another name',
  youAreIn: 'You are in, {name}!',
  waitForStart: 'The first word comes when your teacher starts.',
  waitForNext: 'The next word comes when your teacher is ready.',
  waitForOthers: 'Others are still guessing. Keep the answer to yourself!',
  removed: 'Your teacher has taken you out of this game, and can let you back in.',
  gained: '+{count, number}',
  place: 'You are in place {place, number}!',
  thanks: 'Well played, {name}!',
  handedIn: 'Your teacher has these words. There is nothing to hand in.',
  closed: 'This homework is closed.',
  haveCard: 'I have a card',
  wordsLeft: '{count, plural, one {# word was} other {# words were}} not played.',
  firstGoCounts: 'Your first try stays your mark. Your teacher sees a new one beside it.',
  unsent: '{count, plural, one {# move is} other {# moves are}} waiting to be sent.',
  overtaken: 'The game had moved on, so that move did not count.',
});
