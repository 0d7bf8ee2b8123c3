import { defineMessages } from './text';

/** `name` is what the variant calls its answer: `word`, `title`, `phrase`, or a plug-in's own. */
export const turnMessages = defineMessages('turn', {
  miss: '{name, select, word {No {letter} in the word.} title {No {letter} in the title.} phrase {No {letter} in the phrase.} other {No {letter} in the {name}.}}',
  hit: 'Yes, {letter} is there {count, plural, one {once} other {# times}}.',
  rightAnswer:
    '{name, select, word {Yes, that is the word.} title {Yes, that is the title.} phrase {Yes, that is the phrase.} other {Yes, that is the {name}.}}',
  wrongAnswer: 'No, it is not “{text}”.',
  action: '{action} showed {count, plural, one {# letter} other {# letters}}.',
  drew: '{action}: {face}.',
  acted: 'You used {action}.',
  timedOut: 'Time is up.',
  withFault: '{played} {fault}',
});

export const endingMessages = defineMessages('ending', {
  won: 'You win!',
  gaveUp: 'You gave up.',
  lost: 'You lose.',
  outOfTime: 'You ran out of time.',
  answer:
    '{name, select, word {The secret word was “{answer}”.} title {The secret title was “{answer}”.} phrase {The secret phrase was “{answer}”.} other {The secret {name} was “{answer}”.}}',
});

export const refusalMessages = defineMessages('refusal', {
  'empty-guess': 'That guess is empty. Type a letter.',
  'empty-try': 'Write the word first.',
  'guess-too-long': 'That guess is longer than any answer.',
  'not-a-letter': '“{detail}” is not a letter of this round’s alphabet.',
  'letter-tried': 'You already tried {detail}.',
  'answer-tried': 'You already tried “{detail}”.',
  'not-a-word': '“{detail}” is not in the word list.',
  'letters-only': 'This game takes one letter at a time.',
  'answers-only': 'These words have too many letters for a keyboard. Type the whole answer.',
  'several-letters': '“{detail}” takes more than one key. Guess its parts one at a time.',
  'no-such-action': 'This game has no “{detail}”.',
  'action-used': '{detail} works once a round, and you have used it.',
  'cannot-pay': '{detail} costs more than you have.',
  'time-left': 'The time is not up.',
  'no-hint': 'This word has no hint.',
  'no-words': 'The list has no word with a letter in it.',
  'none-suits': 'No word of the list can be played in this game.',
  'too-many-players': 'This game is for up to {detail} players or teams.',
  'no-round': 'No round is being played.',
  'round-over': 'This round is over.',
  'match-over': 'Every word has been played.',
});

export const faultMessages = defineMessages('fault', {
  variant: 'The variant “{id}” failed in {part}: {reason}',
  atLine: '{reason} ({file}, line {line})',
  unknownField:
    'The variant “{id}” has a field “{field}” that the game does not know. It is ignored.',
});
