import { defineMessages } from 'guess-the-word/engine';

export const names = defineMessages('picture', {
  gallows: 'Gallows',
  snowman: 'Melting snowman',
  balloons: 'Balloons',
});

export const descriptions = defineMessages('drawing', {
  gallows: 'The gallows, drawn in {mistakes} of {lives} steps',
  snowman: 'A snowman, melted by {mistakes} of {lives} steps',
  balloons: 'Balloons, {mistakes} of {lives} popped',
});
