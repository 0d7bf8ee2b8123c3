import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  checkVariant,
  variantCatalogue,
  variantWarnings,
  type Text,
  type Variant,
} from 'guess-the-word/engine';
import { letterGrid, spelling, wheel, withBuiltInWords } from 'guess-the-word/variants';
import { playFlags } from './command-line/flags';
import type { Runtime } from './runtime';
import { messages as m } from './messages';
import { COMMANDS } from './play/commands';
import type { Terminal } from './terminal/terminal';
import { messageOf, UsageError } from './usage-error';

const PATIENCE_MILLISECONDS = 10_000;

/** A plug-in may be older than these, so one with the same id takes their place. */
const keepsId = (variant: Variant) => ![wheel, spelling, letterGrid].includes(variant);

/** Adds the variants of these files. */
export async function withPlugins(
  known: readonly Variant[],
  paths: readonly string[],
  terminal: Terminal,
  /** Node reads a file again only under another address. */
  edition = '',
): Promise<readonly Variant[]> {
  const { runtime } = terminal;
  let variants = [...known];
  for (const file of pluginFiles(paths)) {
    try {
      const loading = runtime.importModule(pathToFileURL(file).href + (edition && `?${edition}`));
      const module = await unlessStuck(loading, m.pluginNeverLoads, runtime);
      if (module.default === undefined) throw new UsageError(m.pluginNoExport);
      const variant = checkNames(checkVariant(module.default, variants.filter(keepsId)));
      terminal.learn(variantCatalogue(variant, terminal.language));
      for (const warning of variantWarnings(variant)) terminal.warn(warning);
      variants = [...variants.filter(({ id }) => id !== variant.id), withBuiltInWords(variant)];
    } catch (cause) {
      throw new UsageError(m.pluginUnusable({ path: file }), ...reasonsOf(cause));
    }
  }
  return variants;
}

/** Each file once, however often it was named. */
export function pluginFiles(paths: readonly string[]): string[] {
  for (const path of paths) {
    if (!existsSync(path)) throw new UsageError(m.pluginUnusable({ path }), m.pluginMissing);
    if (statSync(path).isDirectory()) {
      throw new UsageError(m.pluginUnusable({ path }), m.pluginIsFolder);
    }
  }
  return [...new Map(paths.map((path) => [realpathSync(path), path])).values()];
}

/** Waits for a plug-in's work until nothing is left that could finish it, or patience runs out. */
export async function unlessStuck<Result>(
  work: Promise<Result>,
  complaint: Text,
  runtime: Runtime,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise(
    (resolve) => (timer = setTimeout(resolve, PATIENCE_MILLISECONDS).unref()),
  );
  const stuck = Promise.race([late, runtime.idle]).then(() =>
    Promise.reject(new UsageError(complaint)),
  );
  return Promise.race([work, stuck]).finally(() => clearTimeout(timer));
}

function reasonsOf(cause: unknown): readonly Text[] {
  if (cause instanceof UsageError) return cause.sentences;
  // The error of an import holds no line number.
  if (cause instanceof SyntaxError) return [m.pluginSyntax({ cause: cause.message })];
  return [messageOf(cause)];
}

/** Options become flags and actions become commands, so their names must be free. */
function checkNames(variant: Variant): Variant {
  const flags = ['help', 'version', ...playFlags().map((flag) => flag.name())];
  for (const { name } of variant.options ?? []) {
    if (flags.includes(name)) throw new UsageError(m.pluginOptionTaken({ name }));
    flags.push(name);
  }
  for (const { id } of variant.actions ?? []) {
    if (COMMANDS.includes(id)) throw new UsageError(m.pluginActionTaken({ name: id }));
  }
  return variant;
}
