/** Alone in its file, and imported on demand, because jest cannot read `import.meta`. */
export function startWorker(): Worker {
  return new Worker(new URL('./coach.worker', import.meta.url), { type: 'module' });
}
