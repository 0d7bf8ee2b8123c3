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
  nextTime: 'Next words: {when}',
  postponed:
    '{count, plural, one {# more review is put off to the next days.} other {# more reviews are spread over the next days.}}',
  meet: 'A new word',
  guess: 'Guess it',
  spell: 'Spell it',
  next: 'Next',
  leave: 'Leave',
  progress: 'Today’s words',
  coach: 'Coach',
  helpCounts: 'With help, a word comes back sooner.',
  comesBack: 'This word will come back.',
  backToLearn: 'Back to Learn',
});
