import { defineMessages } from 'guess-the-word/engine';

/** Why a word or a line is left out. */
export const entryMessages = defineMessages('entry', {
  longWord: 'The word is longer than {limit} characters.',
  longHint: 'The hint is longer than {limit} characters.',
  noWord: 'The word is missing.',
  noLetter: '“{word}” has no letter to guess.',
  repeat: '“{word}” is in the list already.',
  header: 'It is the header.',
  title: 'It is a title above the words.',
  comment: 'It is a comment.',
  section: 'It names a section.',
  setting: 'It says how to read the file.',
  fence: 'It is a code fence.',
  outside: 'It is outside the table or list.',
  description: 'It describes its section.',
  sentence: 'It is a further sentence for the word above.',
  occlusion: 'It covers parts of a picture, and has no word.',
});

export const messages = defineMessages('reader', {
  readAsText:
    'Read as {layout, select, table {a table} splitTable {a table split at {separator}} plain {a plain list, one word on each line} splitPlain {a plain list split at {separator}} pairs {pairs of lines, each word and then its hint} other {pairs of lines, each hint and then its word}}{hasRowSeparator, select, true {, with {rowSeparator} between its rows} other {}}{header, select, true {, with a header} other {}}{columns, select, both {: words from column {word}, hints from column {hint}} words {: words from column {word}, no hints} hints {: no words, hints from column {hint}} other {}}.',
  readAsFormat:
    'Read as {format, select, anki {an Anki export} apkg {an Anki package} xlsx {an Excel workbook} ods {an OpenDocument spreadsheet} docx {a Word document} json {JSON} other {KVTML}}{part, select, sheet {, sheet {names}} sheets {, sheets {names}} list {, list {names}} lists {, lists {names}} other {}}{layout, select, plain {, a plain list, one word on each line} splitPlain {, a plain list split at {separator}} pairs {, pairs of lines, each word and then its hint} swappedPairs {, pairs of lines, each hint and then its word} other {}}{hasRowSeparator, select, true {, with {rowSeparator} between its rows} other {}}{header, select, true {, with a header} other {}}{columns, select, both {: words from column {word}, hints from column {hint}} words {: words from column {word}, no hints} hints {: no words, hints from column {hint}} other {}}.',
  examplesFrom: '{reading} Example sentences come from column {column}.',
  htmlRemoved: 'HTML around the text was taken off.',
  keepHtml: 'Keep the HTML as text',
  quoted: '“{text}”',
  namedColumn: '{number} ({name})',

  missing: 'The file “{path}” does not exist.',
  folder: '“{path}” is a folder, not a file.',
  denied: 'The file “{path}” cannot be read: permission denied.',
  unreadable: 'The file “{path}” cannot be read: {cause}.',
  cannotOpen: 'The file cannot be opened. It may be a folder, or have been moved.',
  pathInBrowser: 'A browser cannot open a path. Pass a File, or add from text.',
  empty: 'The file is empty.',
  tooLarge: 'The file is larger than the limit of {megabytes} MB. Split the list.',
  tooLargeUnpacked:
    'Unpacked, the file is larger than the limit of {megabytes} MB. Split the list.',
  zipTooLarge:
    'The file is larger than the limit of {packageMegabytes} MB for an Anki package, or {megabytes} MB for others. In Anki, export the deck without its media.',
  damagedZip: 'The file is a zip that is damaged or cut short. Download or save it again.',
  tooMany:
    'The file has more than the limit of {limit, number} {what, select, nodes {lists and objects} entries {entries} sheets {sheets} levels {levels inside each other} characters {characters in one element} cells {cells} other {cells, counting the empty ones}}. Split the list.',
  page: 'The file is a PDF, RTF or web page. Copy its words into a text file.',
  notText:
    'The file is not {encoding} text. Save it again as UTF-8 (in Excel, “CSV UTF-8”), or name its encoding: windows-1252 is usual for Western European languages.',
  notWesternText:
    'The file is not {encoding} text. Save it again as UTF-8 (in Excel, “CSV UTF-8”), or name its encoding, such as windows-1251 for Cyrillic, windows-1253 for Greek, windows-1255 for Hebrew or windows-1256 for Arabic.',
  binary: 'The file is binary, not text. Save the words as UTF-8 text, CSV or .xlsx.',
  utf16:
    'The file is binary, not {encoding} text. Save the words as UTF-8 text, CSV or .xlsx. If it was saved as “Unicode text”, name its encoding: {label}.',
  readInEncoding: 'Read it as {encoding}',

  noEntries: 'The file has no word that can be played.',
  noEntriesToSwap: 'The file has no word that can be played. It has no hints to swap.',
  noEntriesBecause: 'The file has no word that can be played. Line {line}: {reason}',
  onlyAsides:
    'The file has no word that can be played. It holds only a header, titles or comments.',
  unlisted:
    'Also skipped, but not listed: {count, plural, one {{count} more line} other {{count} more lines}}.',

  badEncoding: 'No encoding is called “{name}”. Try utf-8, windows-1252 or utf-16.',
  badLayout: 'The layout must be plain, pairs or table.',
  badWordColumn: 'The word column must be a whole number from 1.',
  badHintColumn: 'The hint column must be a whole number from 1, or 0 for no hints.',
  badExampleColumn: 'The example column must be a whole number from 1, or 0 for no examples.',
  sameColumn: 'The word and the hint cannot come from the same column.',
  emptySeparator: 'A separator cannot be empty.',
  lineBreakSeparator: 'The separator cannot be a line break.',
});
