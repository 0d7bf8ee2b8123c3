import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('projector', {
  teamsAndNewGame: 'Teams and new game',
  finalScore: 'Final score',
  playOn: 'Play on',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  seeScore: 'See the score',
  teams: 'Teams',
  toPlay: '{team} to play.',
  guessed: '{won, number} of {rounds, number} guessed',
  classGuessed: 'The class guessed {won, number} of {rounds, plural, one {# word} other {# words}}',
  winner: 'The winner: {team}',
  tie: 'A tie: {teams}',
  noWinner: 'No winner yet: not every team has had a turn',
  equalTurns:
    'So that all have as many turns, {count, plural, one {the last word is} other {the last # words are}} not counted.',
  forFun: 'This word is for fun: there is not one left for every team.',
  newGame: 'New game',
  names: 'Teams, one on each line',
  aboutTeams: 'Leave this empty to play as one class. The words and the score start afresh.',
  start: 'Start',
  teamCount: 'Give from 2 to {most, number} teams, or none.',
  fewWords: 'This list does not have a word for each team.',
  sameNames: 'Give each team a name of its own.',
  longName: 'A team’s name can have at most {most, number} characters.',
});
