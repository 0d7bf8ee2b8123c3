// Latin, Greek and Cyrillic without combining marks, common punctuation, and box drawing.
const ONE_COLUMN_EACH = /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2500-\u259f]*$/;

/** The columns that a terminal gives a text: two for a wide character, and none for an accent. */
export function columnsOf(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loading it slows the start.
  return (require('string-width') as typeof import('string-width')).default(text);
}
