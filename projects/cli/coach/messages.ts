import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('terminalCoach', {
  tryLetter: 'Try {letter}.',
  chance:
    '{count, plural, one {{count} word fits} other {{count} words fit}}, and the chance of winning is {percent}%.',
  unproven: 'Time ran out before this letter was proven best.',
  searching: 'Searching',
  noDictionary:
    'There is no dictionary in {language}, so the English one is used. Give your own with --file.',
  excessMasks: 'Of {masks}, one is the mask and the rest are unknown. Quote any spaces.',
  flagOrMask: "unknown option ''{flag}''. If it is a mask, write it as {mask}.",

  playingWords: 'Playing words',
  wordTitle: 'Word',
  difficultyTitle: 'Difficulty',
  missesTitle: 'Misses',
  missesAndLost: '{misses}, lost',
  wins: 'With {lives, plural, one {# life} other {# lives}}, the coach wins {won} of {words, plural, one {{words} word} other {{words} words}} ({percent}%).',
  meanMisses: 'It misses {misses} times a word on average.',
  bestPlay: 'No play wins more.',
  unprovenPlay: 'This is not proven best: --exact searches until it is.',

  nothingLeft: 'There is nothing left to guess.',
  noLetters: 'The coach knows only games in which letters are guessed.',
  reviewLater: 'A round is reviewed once it is over.',
  nothingToReview: 'There is no guess to review.',
  reviewing: 'Skill is your choice against the best letter, and luck is what came of it.',
  unprovenReview: 'Some chances are not proven.',
  guessTitle: 'Guess',
  wordsTitle: 'Words',
  bestTitle: 'Best',
  skillTitle: 'Skill',
  luckTitle: 'Luck',
  chanceTitle: 'Chance of winning',
  chanceChange: '{before}% → {after}%',
});
