import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

const PRIVATE_NAME = /\.(local|localhost|lan|internal|home\.arpa|test)$/;

/** Names that no other site can point at this server. */
const isOwnName = (name: string) =>
  isIP(name.replace(/^\[|\]$/g, '')) !== 0 || !name.includes('.') || PRIVATE_NAME.test(name);

/**
 * Whether a request comes from this site's own page, or from no page at all. A public name counts
 * only if it is the site's: anyone can point a name of their own at this server's address.
 */
export function isOwnRequest({ headers }: IncomingMessage, site?: string): boolean {
  const { origin, host } = headers;
  if (headers['sec-fetch-site'] === 'cross-site' || !URL.canParse(`http://${host}`)) return false;
  const known = site === undefined ? null : new URL(site);
  if (origin !== undefined && origin === known?.origin) return true;
  const asked = new URL(`http://${host}`);
  if (!isOwnName(asked.hostname) && asked.hostname !== known?.hostname) return false;
  return origin === undefined || origin === asked.origin || origin === `https://${asked.host}`;
}

/** Behind a proxy, the last address in its header is the one that the proxy itself saw. */
export function addressOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded =
    isBehindProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)!;
  return (forwarded || socket.remoteAddress || '').trim();
}
