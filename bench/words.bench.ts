// Reading a CSV: its time against the bare parser's, and how time and memory grow with the rows.
import { readWords } from 'guess-the-word/words';
import Papa from 'papaparse';
import { median, report } from './report';
import { costOf, csv } from './words-cost';

const ROWS = 100_000;

async function read(bytes: Uint8Array, rows: number): Promise<void> {
  const reading = await readWords(bytes);
  if (!reading.ok || reading.entries.length !== rows) throw new Error('The file was misread.');
}

/** Processor time, which other programs disturb less than the clock. It includes collecting. */
async function milliseconds(work: () => unknown): Promise<number> {
  gc!();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const small = csv(ROWS);
const large = csv(10 * ROWS);
const smallText = new TextDecoder().decode(small);
const times = { bare: [] as number[], small: [] as number[], large: [] as number[] };
await read(small, ROWS);
for (let run = 0; run < 7; run++) {
  times.bare.push(await milliseconds(() => Papa.parse(smallText)));
  times.small.push(await milliseconds(() => read(small, ROWS)));
  times.large.push(await milliseconds(() => read(large, 10 * ROWS)));
}
const [bare, ours, tenfold] = [median(times.bare), median(times.small), median(times.large)];

report({
  what: 'time for 100,000 rows, over bare Papa Parse',
  value: ours / bare,
  detail: `${ours.toFixed(0)} ms against ${bare.toFixed(0)} ms`,
  atMost: 5,
});
report({
  what: 'time for ten times the rows',
  value: tenfold / ours,
  detail: `${tenfold.toFixed(0)} ms against ${ours.toFixed(0)} ms`,
  atMost: 12,
});
const [smallPeak, largePeak] = [costOf(small).megabytes, costOf(large).megabytes];
report({
  what: 'peak memory for ten times the rows',
  value: largePeak / smallPeak,
  detail: `${largePeak.toFixed(0)} MB against ${smallPeak.toFixed(0)} MB, above an idle process`,
  atMost: 12,
});
