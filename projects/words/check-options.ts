import { messages as m } from './messages';
import type { ReadOptions } from './reading';
import { offer, refuse } from './refusal';
import { messages as textMessages } from './text/messages';

export function checkOptions(options: ReadOptions): void {
  const { layout = 'plain', wordColumn = 1, hintColumn = 0, separator, rowSeparator } = options;
  if (!['plain', 'pairs', 'table'].includes(layout)) {
    refuse('bad-option', m.badLayout);
  }
  if (!Number.isInteger(wordColumn) || wordColumn < 1) {
    refuse('bad-option', m.badWordColumn);
  }
  if (!Number.isInteger(hintColumn) || hintColumn < 0) {
    refuse('bad-option', m.badHintColumn);
  }
  const { exampleColumn = 0 } = options;
  if (!Number.isInteger(exampleColumn) || exampleColumn < 0) {
    refuse('bad-option', m.badExampleColumn);
  }
  if (options.wordColumn === hintColumn) {
    refuse('bad-option', m.sameColumn);
  }
  if (separator === '' || rowSeparator === '') refuse('bad-option', m.emptySeparator);
  if (separator && /[\r\n]/.test(separator)) {
    refuse(
      'bad-option',
      m.lineBreakSeparator,
      offer(textMessages.readAsPairs, { layout: 'pairs', separator: undefined }),
    );
  }
}
