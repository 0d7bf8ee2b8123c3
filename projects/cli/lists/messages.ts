import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('wordFile', {
  reading: 'Reading',
  inFile: '{path}: {cause}',
  unplayableWord: '--word cannot be played.',
  skippedLine: 'Skipped line {line}: {reason}',
  moreSkipped:
    'Skipped {count, plural, one {{count} more line} other {{count} more lines}}. “hangman words” lists them.',
  wordCount: '{count, plural, one {{count} word} other {{count} words}}, {hints} with a hint.',
  skippedCount: '{count, plural, one {{count} line} other {{count} lines}} skipped.',
  suggestion: '{suggestion}: {flags}',
  withoutFlag: 'without {flag}',
  idleFlag: '{flag} has no effect on this file.',
  sheetsTitle: 'Choose with --sheet, which can be repeated:',
  sheetRead: 'read',
  sheetHidden: 'hidden',
  language: 'The words are in {language} ({code}).',
  languageUnsettled: 'The file does not settle the language of its words.',
  languageAssumed: 'They are taken to be in {language}. For another, use --lang.',
  languagesThatFit: 'Its letters fit: {languages}',
  askLanguage: 'Which language? Type its code, or Enter for {language}:',
  notALanguage: 'Type a language code, such as es or pt-BR.',
});
