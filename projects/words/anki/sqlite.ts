// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import brings in these types
/// <reference path="./sql-asm.d.ts" />
import type { SqlJsStatic } from 'sql.js';

/** The build without WebAssembly, which the site's content security policy does not allow. */
export async function loadSqlite(): Promise<SqlJsStatic> {
  const { default: start } = await import('sql.js/dist/sql-asm-memory-growth.js');
  // As it starts, this build tells developers to use WebAssembly. No option keeps that from users.
  const { warn } = console;
  console.warn = () => undefined;
  try {
    return start();
  } finally {
    console.warn = warn;
  }
}
