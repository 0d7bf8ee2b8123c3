import { readdirSync, readFileSync } from 'node:fs';
import { checkConformance } from 'guess-the-word/testing';

// Jest cannot import an ES module, and these have no imports of their own.
const load = (file) =>
  new Function(readFileSync(`examples/${file}`, 'utf8').replace('export default', 'return'))();

it.each(readdirSync('examples'))('the example %s conforms', async (file) => {
  const warn = jest.fn();
  await checkConformance(load(file), { rounds: 2, warn });
  expect(warn).not.toHaveBeenCalled();
});
