import { readFileSync } from 'node:fs';
import { hostedGameFormat, keptSeatFormat } from './live';

test.each([keptSeatFormat, hostedGameFormat])('the frozen $name opens whole', (format) => {
  const stored = JSON.parse(readFileSync(`${__dirname}/fixtures/${format.name}-1.json`, 'utf8'));
  expect(format.read(stored)).toEqual({ ok: true, value: stored.data });
});
