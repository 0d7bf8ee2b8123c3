import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

// A draft lasts for milliseconds. One this old names a process id that has since been used again.
const ABANDONED_MILLISECONDS = 5000;

/**
 * The next content of a file, and the lock on it: a process goes on only if, after making its
 * draft, it sees no other. The draft of a process that was killed is removed by the next.
 */
export class AtomicFile {
  private constructor(
    private readonly target: string,
    private readonly path: string,
    private descriptor: number | null,
  ) {}

  static open(target: string): AtomicFile {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    const path = `${target}.draft-of-${process.pid}`;
    for (;;) {
      const draft = new AtomicFile(target, path, openSync(path, 'w'));
      if (!draft.hasRival()) return draft;
      draft.discard();
      // Two that saw each other must not come back at the same moment.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20);
    }
  }

  /** A rename replaces the file in one step, so a crash leaves either the old content or the new. */
  commit(text: string): void {
    writeFileSync(this.descriptor!, text);
    fsyncSync(this.descriptor!);
    this.close();
    renameSync(this.path, this.target);
  }

  discard(): void {
    this.close();
    rmSync(this.path, { force: true });
  }

  private close(): void {
    if (this.descriptor !== null) closeSync(this.descriptor);
    this.descriptor = null;
  }

  private hasRival(): boolean {
    const folder = dirname(this.target);
    const others = readdirSync(folder)
      .filter((name) => name.startsWith(`${basename(this.target)}.draft-`))
      .map((name) => join(folder, name))
      .filter((path) => path !== join(this.path));
    const abandoned = others.filter(isAbandoned);
    for (const path of abandoned) rmSync(path, { force: true });
    return others.length > abandoned.length;
  }
}

function isAbandoned(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  // It was committed just now. Its owner may be back with another, which must not be removed.
  if (!file) return false;
  const owner = /-of-(\d+)$/.exec(path)?.[1];
  const isOld = Math.abs(Date.now() - file.mtimeMs) > ABANDONED_MILLISECONDS;
  return !owner || isOld || !isRunning(Number(owner));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
