import { defineMessages } from 'guess-the-word/engine';

/** The names of states, events and actions are code, and stay as they are in every language. */
export const messages = defineMessages('inspector', {
  steps: 'Steps',
  back: 'Back',
  forward: 'Forward',
  latest: 'Latest',
  position: 'Step {number} of {count}: {state}.',
  following: 'Following the game.',
  unchanged: 'The game itself is unchanged.',
  chart: 'Statechart of the game. The active state is {state}.',
  chartAsText: 'The chart as text',
  events: 'Events',
  refused: 'Refused: {reason}',
  context: 'Context',
  unmask: 'Unmask the answer',
  event: 'This step’s event',
  hosted: 'Stately’s hosted inspector',
  hostedSending: 'Stately’s hosted inspector (sending)',
  hostedSends:
    'This opens stately.ai, another company’s site, in a new tab. It sends that page the machine’s definition and each event and snapshot, your guesses included, until you stop or close the inspector.',
  answerKept: 'The answer is sent only while you unmask it.',
  answerSent: 'The answer is unmasked, so it is sent too.',
  send: 'Open stately.ai and send',
  stop: 'Stop sending',
  sending: 'Sending.',
  blocked: 'The browser blocked the new tab, and nothing was sent.',
  stopped: 'Nothing is being sent.',
});
