import type { Message } from 'guess-the-word/engine';
import { messages as m } from './messages';

/** The first page waits for the plug-ins, but not for ever. */
const PATIENCE_MS = 5000;

type Loaded = { path: string; variant: unknown } | { problem: Message };

/** What each file in the site's `plugins.json` exports as default, or why it does not. */
export async function loadPlugins(): Promise<Loaded[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let paths: unknown;
  try {
    const response = await fetch('plugins.json', { cache: 'no-cache', signal });
    paths = response.ok ? await response.json() : [];
  } catch (error) {
    // Any other error is the network's, and most sites have no plug-in to miss.
    if ((error as Error).name !== 'SyntaxError') return [];
  }
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== 'string')) {
    return [{ problem: m.badList }];
  }
  if (paths.some((path) => path.startsWith('served-plugins/')))
    void import('./watch-plugins').then((file) => file.watchPlugins());
  return Promise.all(paths.map((path) => Promise.race([load(path), giveUpOn(path)])));
}

async function load(path: string): Promise<Loaded> {
  try {
    const site = new URL('.', document.baseURI).href;
    const { href } = new URL(path, site);
    if (!href.startsWith(site)) return { problem: m.elsewhere({ path }) };
    return { path, variant: (await import(/* @vite-ignore */ href)).default };
  } catch (error) {
    return { problem: m.failed({ path, reason: String(error) }) };
  }
}

function giveUpOn(path: string): Promise<Loaded> {
  return new Promise((resolve) => {
    setTimeout(() => resolve({ problem: m.tooSlow({ path }) }), PATIENCE_MS);
  });
}
