import { workbook } from './workbook';

/** A table with a header, as one of the many files that people make of it. */
export function savedAnyhow([header, ...body], random, { title }) {
  const pick = (...choices) => choices[random.below(choices.length)];
  const recase = pick(
    String,
    (name) => name.toUpperCase(),
    (name) => name.toLowerCase(),
  );
  const top = pick([], [[title]], [[title], []]);
  const spaced = body.flatMap((row) => (random.below(5) ? [row] : [[], row]));
  const rows = [...top, header.map(recase), ...spaced, ...pick([], [[], []])];
  if (random.below(6) === 0) return workbook({ Sheet1: rows });

  const separator = pick(',', ';', '\t', '|');
  const [isPadded, isQuoted] = [pick(true, false), pick(true, false, false)];
  const quote = (cell) => (isQuoted || cell.includes(separator) ? `"${cell}"` : cell);
  const lines = rows.map((row) =>
    (isPadded ? header.map((_, at) => row[at] ?? '') : row).map(quote).join(separator),
  );
  return pick('', '\ufeff') + lines.join(pick('\n', '\r\n', '\r'));
}
