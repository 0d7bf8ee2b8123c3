import { defineMessages } from 'guess-the-word/engine';

/** `name` is what the variant calls its answer: `word`, `title`, `phrase`, or a plug-in's own. */
export const messages = defineMessages('terminalPlay', {
  title: 'GUESS THE WORD',
  welcome: 'Welcome!',
  goodbye: 'Thanks for playing!',
  commands: 'Commands: {commands}',
  resumed: 'Your round goes on where you left it.',
  caughtUp: 'This game has moved on in another terminal.',
  noWordsIn: '{game} has no words in {wanted}, so they are in {language}.',

  leftOut:
    '{count, plural, one {# word does not suit this game, and is left out.} other {# words do not suit this game, and are left out.}}',
  noTranslations: '--direction has no effect: these words have no translations.',
  noMarking: '--capitals-count has no effect: this game does not mark spelling.',
  noClock: '--time-scale has no effect: this game has no time limit.',

  whichGame: 'Which game?',
  chooseVariant: 'Choose a variant (1-{count}):',
  notAVariant: 'Type a number or a name from the list, or :quit.',
  playOneWith: 'Play one with: hangman play VARIANT',

  hint: 'Hint: {hint}',
  example: 'Example: {example}',
  photo: 'This word has a photo, which shows in a browser.',
  triesLeft: 'Tries left: {count}',
  livesLeft: 'Guesses remaining: {count}',
  mistakes: 'Incorrect guesses: {count}',
  score: '{label}: {score}',
  scoreWithTotal: '{label}: {score} (total {total})',
  tried: 'Letters tried: {letters}',
  timeLeft: 'Time left: {seconds} s',
  countdown: '[{seconds} s]',
  player: 'Player {number}',
  turn: 'It is {player}’s turn.',
  action: ':{command} {label}',
  withCost: '{offer} (costs {cost})',
  roundsWon: 'Won {won} of {rounds, plural, one {# round} other {# rounds}}.',
  wordsSpelled: 'Spelled {won} of {rounds, plural, one {# word} other {# words}}.',
  playerWon: '{player} has won {won, plural, one {# round} other {# rounds}}.',
  total: 'Total: {score}',
  assisted: 'The coach helped in this one.',
  revealTip: 'Type :reveal to see the answer.',

  lookAtWord: 'Look at this word: {word}',
  askCover: 'Press Enter to cover it.',
  askTry: 'Write it, and press Enter to check:',
  askLetter: 'Guess a letter:',
  askLetterOrAnswer:
    '{name, select, word {Guess a letter or the word:} title {Guess a letter or the title:} phrase {Guess a letter or the phrase:} other {Guess a letter or the {name}:}}',
  askAnswer:
    '{name, select, word {Guess the word:} title {Guess the title:} phrase {Guess the phrase:} other {Guess the {name}:}}',
  menuAnswer:
    '{name, select, word {Guess the entire word} title {Guess the entire title} phrase {Guess the entire phrase} other {Guess the entire {name}}}',
  menuLetter: 'Guess a letter',
  askMenu: 'A or B?',
  notOnMenu:
    '{name, select, word {Choose first: A for the word, or B for letters.} title {Choose first: A for the title, or B for letters.} phrase {Choose first: A for the phrase, or B for letters.} other {Choose first: A for the {name}, or B for letters.}}',
  askMenuAnswer:
    '{name, select, word {The entire word (Enter for the menu):} title {The entire title (Enter for the menu):} phrase {The entire phrase (Enter for the menu):} other {The entire {name} (Enter for the menu):}}',
  askMenuLetter: 'A letter (Enter for the menu):',
  askAgain: 'Play again? (y/n)',
  // These two may be typed in full, or as their first letter. `y` and `n` work in every language.
  yes: 'yes',
  no: 'no',
  notYesOrNo: 'This round is over. Type y for another, or n to leave.',
  lineTooLong: 'That line is over {limit} characters long.',
  noSuchCommand: 'This game has no “:{command}”.',
});
