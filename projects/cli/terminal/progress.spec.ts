import { recorder } from '../spec-helpers/hangman';
import { Progress } from './progress';
import { Terminal } from './terminal';

test('a search that cannot tell how far it is shows its time, from the first second', () => {
  let time = 0;
  const runtime = { stdout: recorder(), stderr: recorder(), env: {}, now: () => new Date(time) };
  const progress = new Progress('Searching', new Terminal(runtime));
  for (; time < 1000; time += 100) progress.tick();
  expect(runtime.stderr.text).toBe('Searching: 1 s\n');
  progress.update(0.05);
  for (; time < 7000; time += 100) progress.tick();
  expect(runtime.stderr.text).toBe('Searching: 1 s\nSearching: 5% (6 s)\n');
});
