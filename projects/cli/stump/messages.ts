import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('terminalStump', {
  title: 'Stump the coach',
  instructions:
    'Think of any word, and keep it to yourself. The coach names a letter, and you type the places where it stands, such as 2 5. If it is not there, press Enter.',
  askLength: 'How many letters has your word?',
  askPlaces: 'Where is {letter}?',
  notPlaces: 'Type the numbers of its places, or press Enter if it is not there.',
  nothingToUndo: 'There is nothing to undo.',
  guessed: 'The coach found your word: {word}',
  stumped: 'You stumped the coach!',
  askWord: 'What was your word? (Enter to skip)',
  agrees: 'Every answer that you gave fits “{word}”.',
  known: 'It is on the coach’s list.',
  unknown: 'It is not on the coach’s list.',
});
