export const LIMITS = {
  /** Of a file, and of a workbook once it is unpacked. */
  fileBytes: 32 * 1024 * 1024,
  /** Of an Anki package, which is mostly sound and pictures. */
  packageBytes: 200 * 1024 * 1024,
  /** Of the database in a package, unpacked. The text of its notes may have `fileBytes`. */
  databaseBytes: 128 * 1024 * 1024,
  /** Of an Anki package. */
  notes: 200_000,
  registerRows: 20_000,
  nameCharacters: 100,
  wordCharacters: 200,
  hintCharacters: 2000,
  /** Of a link once it is unpacked. */
  linkBytes: 1024 * 1024,
  /** Lists, objects or entries in JSON or XML: each takes far more memory than its few bytes. */
  nodes: 2_000_000,
  /** Levels of JSON or XML inside each other. */
  depth: 256,
  /** Of a workbook. */
  sheets: 1000,
  /** Of a workbook, JSON or XML, counting the empty ones above and left of a filled one. */
  cells: 10_000_000,
  /** Further skipped lines are counted but not listed. */
  skippedLines: 100_000,
} as const;
