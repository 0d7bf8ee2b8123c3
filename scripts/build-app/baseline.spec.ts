import { beyondBaseline } from './baseline';

const found = (line) => beyondBaseline(new Map([['a.css', `\n${line}`]]));

test.each([
  'color: light-dark(#fff, #000);',
  'width: round(down, min(100%, 24rem), var(--modules) * 1px);',
  '@starting-style {',
  'p:dir(rtl) {',
  '<div popover>',
  'await navigator.clipboard.writeText(text);',
  'const id = crypto.randomUUID();',
])('%s is refused', (line) => expect(found(line)).toEqual([`a.css:2: ${line}`]));

test.each([
  'const share = Math.round(100 * part) + "1%";',
  '{{ round().turns.length }}',
  'background: linear-gradient(red, blue);',
  'void navigator.storage?.persist();',
  '// Plain HTTP has no crypto.subtle.',
])('%s is allowed', (line) => expect(found(line)).toEqual([]));
