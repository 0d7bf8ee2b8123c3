import { defineMessages } from 'guess-the-word/engine';

/** `name` is what the variant calls its answer: `word`, `title`, `phrase`, or a plug-in's own. */
export const messages = defineMessages('board', {
  letters: 'Letters',
  keyStatus: '{status, select, hit {hit} miss {miss} other {suggested}}',
  rows: 'Your tries',
  mark: '{mark, select, right {in its place} elsewhere {elsewhere} absent {not in the word} wrong {wrong} other {}}',
  blank: 'blank',
  space: 'space',
  hint: 'Hint',
  example: 'Example',
  inFull: 'In full: {text}',
  showHint: 'Show the hint',
  leftOut:
    '{count, plural, one {# word of this list does not suit this game, and is left out.} other {# words of this list do not suit this game, and are left out.}}',
  guess: 'Guess',
  guessWhole:
    '{name, select, word {Guess the whole word} title {Guess the whole title} phrase {Guess the whole phrase} other {Guess the whole {name}}}',
  menuWhole:
    '{name, select, word {A. Guess the entire word} title {A. Guess the entire title} phrase {A. Guess the entire phrase} other {A. Guess the entire {name}}}',
  menuLetter: 'B. Guess a letter',
  wholeOnly: 'This script has too many letters for keys. Write the whole answer.',
  lives: '{left} of {lives, plural, one {# life} other {# lives}} left',
  tries: '{left} of {tries, plural, one {# try} other {# tries}} left',
  pickLetter: 'Pick a letter.',
  hit: '{count, plural, one {Yes! One {letter}.} other {Yes! {letter} fills # places.}}',
  assisted: 'Assisted',
  timeLeft: 'Time left',
  players: 'Players',
  turnOf: '{name} to play.',
  pictureClue: 'A picture clue',
  total: 'Total',
  giveUp: 'Give up',
  giveUpQuestion: 'Give up this round?',
  giveUpCost: 'You will see the answer, and the round counts as a loss.',
  keepPlaying: 'Keep playing',
  gaveUp: 'You asked for the answer, so this round counts as a loss.',
  leftRound: 'The round that you left counts as a loss.',
  showAnswer: 'Show the answer',
  playAgain: 'Play again',
  enterKey: 'Enter',
  moves:
    '{hits, plural, one {# hit} other {# hits}}, {misses, plural, one {# miss} other {# misses}}',
  share: 'Share',
  copyResult: 'Copy result',
  howToPlay: 'How to play',
  howToTap: 'Tap a letter to guess it.',
  howToType: 'Click a letter or type it. After a round, Enter starts the next.',
  howToWrite: 'Tap or type the letters, then press ✓ or Enter.',
  tryAnnouncement:
    '{kind, select, start {New word: {word};} answer {The answer: {word};} other {{news} {word};}} {tries, plural, one {# try} other {# tries}} left.',
  announcement:
    '{kind, select, start {New round: {word};} answer {The answer: {word};} hit {Yes, {letter} is there {count, plural, one {once} other {# times}}: {word};} miss {{name, select, word {No {letter} in the word: {word};} title {No {letter} in the title: {word};} phrase {No {letter} in the phrase: {word};} other {No {letter} in the {name}: {word};}}} other {{news} {word};}} {lives, plural, one {# life} other {# lives}} left.',
});

export const spellingMessages = defineMessages('spellingBoard', {
  write: 'Write the word',
  noKeys: 'Tap the blanks, and write with your own keyboard.',
  check: 'Check',
  rubOut: 'Rub out the last letter',
  capital: 'Capital letter',
  look: 'Look at the word. It will be covered.',
  fromMemory: 'Now write it from memory.',
  cover: 'Cover the word',
  lookAgain: 'Look again',
});
