// What a school's administrator watches: the server's health, its log, and its counts and timings.
import type { RequestName } from 'guess-the-word/classroom';
import type { ServerContext } from './context';
import { problemOfFault } from './store/faults';

/** One line of the log. Its values are counts, times and the code's own words, never a request's. */
export type Log = (event: string, details?: Record<string, string | number>) => void;

const PATIENCE_MILLISECONDS = 3000;
const FRESH_MILLISECONDS = 500;

/** Whether the database takes a write. However often it is asked, it writes twice a second at most. */
export function healthCheck({ store, now, uptime, report }: ServerContext): () => Promise<boolean> {
  let last = { endedAt: -Infinity, isWell: Promise.resolve(false) };
  const write = () =>
    store
      .write((sql) => sql.updateTable('calendar').set({ checked_at: now() }).execute())
      .then(
        () => true,
        (error) => (report(error), false),
      );
  return () => {
    if (uptime() - last.endedAt > FRESH_MILLISECONDS) {
      last = { endedAt: Infinity, isWell: write().finally(() => (last.endedAt = uptime())) };
    }
    const late = new Promise<false>((resolve) =>
      setTimeout(resolve, PATIENCE_MILLISECONDS, false).unref(),
    );
    return Promise.race([last.isWell, late]);
  };
}

/** Only a database's message is logged. Any other may quote a word or a name. */
export function faultForLog(error: unknown): Record<string, string> {
  const { name = 'Error', code, message = '', stack = '' } = Object(error);
  const isOfDatabase = problemOfFault(error).code !== 'failed';
  const at = /^ +at .*?([^/\\]+:\d+:\d+)\)?$/m.exec(stack)?.[1] ?? '';
  return { error: String(code || name), ...(isOfDatabase ? { cause: message } : { at }) };
}

/** Each of these gets a line of its own when it succeeds. */
const NOTEWORTHY: readonly RequestName[] = [
  ...([
    'signUp',
    'signIn',
    'newPhrase',
    'acceptInvitation',
    'removeColleague',
    'replaceCard',
  ] as const),
  ...([
    'createClass',
    'exportClass',
    'setWork',
    'create',
    'remove',
    'restore',
    'erase',
    'manageGame',
  ] as const),
];

type Gauges = () => { connections: number; rooms: number };

export async function createMonitor(log: Log, gauges: Gauges, hasMetrics = false) {
  const metrics = hasMetrics ? await createMetrics(gauges) : undefined;
  let counts: Record<string, number> = {};
  return {
    metrics: metrics?.registry,
    /** `outcome` is `ok`, or the code of a problem. */
    note(request: RequestName, outcome: string, milliseconds: number): void {
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      metrics?.timings.observe({ request, outcome }, milliseconds / 1000);
      if (outcome === 'ok' && NOTEWORTHY.includes(request)) log('request', { request });
    },
    /** Logs how the requests since the last call ended, if there were any. */
    sumUp(): void {
      if (Object.keys(counts).length > 0) log('activity', { ...gauges(), ...counts });
      counts = {};
    },
  };
}

export type Monitor = Awaited<ReturnType<typeof createMonitor>>;

async function createMetrics(gauges: Gauges) {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const name of ['connections', 'rooms'] as const) {
    new Gauge({
      name: `hangman_${name}`,
      help: `Open ${name} in this process`,
      registers,
      collect() {
        this.set(gauges()[name]);
      },
    });
  }
  const timings = new Histogram({
    name: 'hangman_request_seconds',
    help: 'From a request to its answer',
    labelNames: ['request', 'outcome'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2],
    registers,
  });
  return { registry, timings };
}
