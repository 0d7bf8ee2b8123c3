/** Compiled code suits only the Node that made it. */
export const COMPILED_FOLDER = `compiled-${process.version}-${process.platform}-${process.arch}`;
