import type { Readable, Writable } from 'node:stream';

export type Output = Writable & { isTTY?: boolean; columns?: number };

/** All that the command takes from its process. Tests supply their own. */
export interface Runtime {
  stdin: Readable & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
  env: Record<string, string | undefined>;
  now(): Date;
  /** Lets Ctrl+C call `stop` instead of ending the process, once. */
  onInterrupt(stop: () => void): void;
  /** Resolves when the process has nothing left to wait for, and would end. */
  idle: Promise<unknown>;
  /** The real `import()`, which the parts of the bundle lack. */
  importModule(url: string): Promise<{ default?: unknown }>;
  /** Where the built web app is. */
  appFolder: string;
  /** Where the translations are, each as `CODE.json`. */
  catalogueFolder: string;
}
