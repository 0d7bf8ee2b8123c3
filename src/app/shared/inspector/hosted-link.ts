import { createBrowserInspector } from '@statelyai/inspect';
import { masking } from './masking';
import type { RoundLog } from './round-log';

const HOSTED_INSPECTOR = new URL('https://stately.ai/inspect');

/**
 * Opens Stately's inspector and sends it the log, through the log's mask. Returns a function that
 * stops the sending, or null if the browser would not open the window.
 */
export function linkToHosted(log: RoundLog): (() => void) | null {
  const opened = window.open(HOSTED_INSPECTOR.href, 'xstateinspector');
  if (!opened) return null;

  // Given the real window, the library would listen for ever, and post to any site that the
  // other tab goes on to.
  const listening = new AbortController();
  const narrowWindow = {
    open: () => ({
      postMessage: (message: unknown) => opened.postMessage(message, HOSTED_INSPECTOR.origin),
    }),
    addEventListener: (type: string, listener: EventListener) =>
      window.addEventListener(type, listener, { signal: listening.signal }),
  };
  const inspector = createBrowserInspector({
    ...masking(log.isMasked),
    // The whole log waits here while the page loads. The default could drop the definition.
    maxDeferredEvents: 1000,
    window: narrowWindow as unknown as Window,
  });

  const { actor } = log;
  const { value, context } = actor.getSnapshot();
  inspector.actor(actor, { status: 'active', value, context });
  const unsubscribe = log.subscribe(({ event, state, context }) => {
    inspector.event(actor, event);
    inspector.snapshot(actor, { value: state, context }, { event });
  });

  return () => {
    unsubscribe();
    listening.abort();
    inspector.stop();
  };
}
