const nothing = () => undefined;

/** Makes a queue: each task starts once those before it have ended, whether they failed or not. */
export function sequential(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    // The queue must not keep the result alive.
    last = result.then(nothing, nothing);
    return result;
  };
}
