import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('coach', {
  title: 'Coach',
  failed: 'The coach has stopped working. Try again, or reload the page.',
  noLetters: 'The coach helps with single letters, and this round is played by whole answers.',
  reviewLater: 'When the round is over, your guesses are reviewed here.',
  nothingToReview: 'There are no guesses to review.',
  shiftingWord:
    'This game chooses its word as you guess, and the chances assume a fixed one. Trust only 100%, and read “luck” as the game’s own choice.',

  introduction: 'The coach knows the list and sees your board, but never the answer.',
  suggest: 'Suggest a letter',
  willBeAssisted: 'Asking marks this round as assisted.',
  isAssisted: 'This round is marked as assisted.',
  thinking: 'Thinking…',
  tryLetter: 'Try {letter}.',
  wordsFit: '{count, plural, one {# word still fits.} other {# words still fit.}}',
  winChance: '{chance} chance of winning.',
  proven: 'No letter wins more often.',
  unproven: 'Not proven best: time ran out, and the true chance may be higher.',

  reviewing: 'The coach is looking at your round…',
  openReview: 'Review',
  offList: 'This word is not on the coach’s list, so there is no review.',
  atOnce: 'You knew it at once!',
  perfect: 'Perfect play: no guess could have been better.',
  allGood: 'Well played: every guess was a good one.',
  unlucky: 'Bad luck. You chose well, and the letters fell the other way.',
  mostlyGood:
    'Nicely done: {good} of your {count, plural, one {# guess} other {# guesses}} held up.',
  wonWithTip: 'You got there! {best} was a better bet than {guess}.',
  lostWithTip: 'One for next time: {best} was a better bet than {guess}.',
  tally: 'Good guesses: {good} of {count}.',

  reviewTitle: 'Your round, reviewed',
  eachGuess: 'Each guess',
  guess: 'Guess',
  wordsLeft: 'Words left',
  bestLetter: 'Best letter',
  hitChance: 'Chance to hit',
  hit: 'hit',
  miss: 'miss',
  hiddenLetter: 'hidden',
  spoilers: 'Best letters that you never tried stay hidden while the answer does.',
  showAnswer: 'Show the answer',

  skillAndLuck: 'Skill and luck',
  startChance: 'With the best letters, you would win this {chance} of the time.',
  noCost: 'Your choices cost you none of that.',
  cost: 'Along the way, your choices cost you {points, plural, one {# point} other {# points}} of winning chance.',
  noLuck: 'Luck played no part.',
  goodLuck: 'Luck gave you {points, plural, one {# point} other {# points}}.',
  badLuck: 'Luck took {points, plural, one {# point} other {# points}}.',
  chart: 'Chart of the winning chance, guess by guess. The table below has its figures.',
  chance: 'Winning chance',
  skill: 'Skill',
  luck: 'Luck',
  estimate: '≈ marks the best that the coach found in its time. It is not proven.',
  aboutSkill:
    'Skill is what a choice cost against the best letter, in percentage points. Luck is how the guess came out, against what it could expect.',
  aboutVerdicts:
    'An inaccuracy costs 3 points or more, a mistake 10 and a blunder 25. A long shot fitted far fewer words than the best letter, and a wasted guess none.',
  aboutHints: 'The coach knows the list but reads no hints, so using one looks like luck.',
});

/** What the review calls a guess. */
export const verdictNames = defineMessages('coach.guessWas', {
  best: 'Best',
  good: 'Good',
  longShot: 'Long shot',
  wasted: 'Wasted',
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
  solved: 'Solved',
  free: 'Free',
});
