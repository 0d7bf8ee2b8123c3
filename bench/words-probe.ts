// Prints what reading the word file on standard input costs a fresh process.
import { buffer } from 'node:stream/consumers';
import { readWords } from 'guess-the-word/words';

export interface Cost {
  /** Of processor time, which other programs disturb less than the clock. */
  milliseconds: number;
  /** By which the peak memory rose. */
  megabytes: number;
  outcome: string;
}

await readWords('word,hint\nwarm,up');
const idle = process.memoryUsage.rss();
const bytes = await buffer(process.stdin);
const start = process.cpuUsage();
const reading = await readWords(bytes, JSON.parse(process.argv[2] ?? '{}'));
const { user, system } = process.cpuUsage(start);
const cost: Cost = {
  milliseconds: (user + system) / 1000,
  megabytes: (process.resourceUsage().maxRSS * 1024 - idle) / 2 ** 20,
  outcome: reading.ok ? `${reading.entries.length} words` : reading.code,
};
console.log(JSON.stringify(cost));
