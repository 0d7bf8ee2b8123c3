const LINE_WIDTH = 48;
const ROW_OF_STRINGS = /(.{36,}?",) /g;
/** A variant's secret may be thousands of words, at every turn. */
const MOST_ITEMS = 40;

/** Indented like JSON, but with bare keys, short values on one line and long lists cut short. */
export function formatJson(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.slice(0, MOST_ITEMS).map((item) => formatJson(item, inner))
    : Object.entries(value).map(([key, item]) => `${key}: ${formatJson(item, inner)}`);
  if (isList && value.length > MOST_ITEMS) parts.push(`… ${value.length - MOST_ITEMS} more`);

  const [open, close] = isList ? '[]' : '{}';
  const line = parts.join(', ');
  if (inner.length + line.length <= LINE_WIDTH && !line.includes('\n')) {
    return isList ? `[${line}]` : `{ ${line} }`;
  }
  const isFlat = isList && value.every((item) => typeof item !== 'object');
  const body = isFlat ? line.replace(ROW_OF_STRINGS, `$1\n${inner}`) : parts.join(`,\n${inner}`);
  return `${open}\n${inner}${body}\n${indent}${close}`;
}
