import { problem, type SeatPass } from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { commandOf } from '../play/commands';
import { styled } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';
import { needsBrowser } from './needs-browser';
import { unlessRefused, type Remote } from './remote';

/** Each line is the answer to the current word, until `:new` goes on. Nothing is marked. */
export async function takeTest(
  remote: Remote,
  pass: SeatPass,
  isJson: boolean,
  terminal: Terminal,
) {
  const { out, say, input } = terminal;
  const read = async () => unlessRefused(await remote.ask('testSheet', pass)).sheet;
  let sheet = await read();
  if (sheet.state === 'closed') throw new UsageError(problem('ended').text);
  // In the room the teacher reads each word out.
  if (sheet.state === 'open' && sheet.questions.some(needsBrowser))
    throw new UsageError(m.testNeedsBrowser);
  let at = Math.max(
    0,
    sheet.questions.findLastIndex(({ answer }) => answer),
  );
  let refusal: Text | undefined;
  if (!isJson) out.printAll([styled('bold', sheet.title), styled('dim', say(m.testCommands))]);

  for (;;) {
    const { hint = null, picture = null, answer = '' } = sheet.questions[at] ?? {};
    const clue = [picture, hint].filter(Boolean).join(' ');
    const [done, words] = [
      sheet.state === 'handed-in' || sheet.state === 'closed',
      sheet.wordCount,
    ];
    const place = m.wordOf({ word: at + 1, count: words });
    const message = say(
      refusal ?? (done ? m.handedIn : answer ? m.written({ text: answer }) : place),
    );
    const unmarked = {
      state: done ? 'idle' : 'playing',
      mask: '',
      livesLeft: 1,
      score: 0,
      hint,
      picture,
      answer: null,
    };
    if (isJson)
      out.printJson({
        ...unmarked,
        message,
        refused: Boolean(refusal),
        chance: null,
        rows: [],
        word: at + 1,
        words,
        done,
      });
    else out.printAll([message, ...(clue && !answer ? [styled('cyan', clue)] : [])]);

    const line = done ? null : await input.read();
    const command = line === null ? 'quit' : commandOf(line);
    if (command === 'quit') return;
    sheet = await read();
    const isLast = at + 1 === words;
    const reply =
      command === undefined
        ? await remote.ask('writeAnswer', { ...pass, number: at + 1, text: line! })
        : command === 'new' && isLast && (await remote.ask('handIn', pass));
    refusal = reply && !reply.ok ? reply.text : undefined;
    if (reply) sheet = await read();
    else if (command === 'back') at = Math.max(0, at - 1);
    else if (command !== 'new') refusal = m.testCommands;
    else if (at + 1 < sheet.questions.length) at++;
    else refusal = m.waitForWord;
  }
}
