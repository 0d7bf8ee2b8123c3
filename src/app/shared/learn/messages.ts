import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('learn', {
  learnThese: 'Learn these words',
  added: 'Added to Learn',
  learnThis: 'Learn this word',
  knownCount: '{count, number} known',
  learningCount: '{count, number} learning',
  newCount: '{count, number} new',
  allDone: 'All done for today',
  shortInvitation: 'Keep words in a few minutes a day.',
  dueToday: '{count, plural, one {# word for today} other {# words for today}}',
  underNoName: 'Words were learned on this device under “No name”.',
  title: 'Learn',
});
