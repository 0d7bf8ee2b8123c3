import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whileServing } from './command';
import { commandIn, execute } from './installation';

/** The example is a variant that only the server has. */
export async function checkClass(folder: string): Promise<void> {
  writeFileSync(join(folder, 'words.txt'), 'dog\n');
  await whileServing(folder, async (url) => {
    function run(args: string, input?: string) {
      const command = [commandIn(folder), ...args.split(' '), '--server', url, '--json'];
      return JSON.parse(execute(folder, command, input).trim().split('\n').at(-1)!);
    }
    const { code, key } = run('assign --file words.txt --lang en --variant buy-a-vowel');
    assert.equal(run(`join ${code} --name Ana`, 'z\nd\ng\ndog\n').state, 'won');
    assert.deepEqual(run(`results ${code} --key ${key}`), {
      pupils: [{ name: 'Ana', marks: { dog: 1 } }],
    });
  });
}
