import { sequential } from './sequential';

test('a task waits for the one before it, and runs even if that one fails', async () => {
  const enqueue = sequential();
  const steps = [];
  const failing = enqueue(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    steps.push('first');
    throw new Error('Failed');
  });
  const second = enqueue(async () => steps.push('second'));
  await expect(failing).rejects.toThrow('Failed');
  expect([await second, steps]).toEqual([2, ['first', 'second']]);
});
