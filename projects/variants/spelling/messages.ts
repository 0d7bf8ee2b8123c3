import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('spelling', {
  someRight: '“{text}” is not right. In the right place: {letters}',
  noneRight: '“{text}” is not right, and no letter is in the right place.',
  article: '“{text}” lacks only its article.',
  smallWord: '“{text}” lacks only the small word before it.',
  joins: '“{text}” has the right letters. Look at its spaces, hyphens and apostrophes.',
  capitalsCount: 'Capitals count.',
  spelledRight: 'Spelled right!',
  notQuite: 'Not this time.',
  rightSpelling: 'The right spelling is “{answer}”.',
  besideOwn: 'You wrote “{text}”. The right spelling is “{answer}”.',
});
