import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import { lookup } from 'mrmime';

/** The page's own policy. It names no `frame-ancestors`, since a pupil's page may be embedded. */
export const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'self'; form-action 'none'";

/** Gives the content at a path such as `plugins.json`, or undefined to leave it to the folder. */
export type ExtraFiles = (path: string) => Promise<Buffer | string | undefined>;

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/**
 * Answers requests with the files of a folder, and never rejects. The files are small, so each is
 * read whole for each request: a rebuild shows at once, and `Range` can be ignored, as HTTP allows.
 */
export function staticSite(folder: string, extraFiles?: ExtraFiles) {
  const compress = compression() as unknown as Middleware;
  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The browser then asks whether a file has changed, so an upgrade shows at once.
    response.setHeader('Cache-Control', 'no-cache');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }

    let path: string;
    let content: Buffer | string;
    try {
      path = pathOf(request.url!);
      content = (await extraFiles?.(path)) ?? (await readFile(join(folder, path)));
    } catch {
      return void response.writeHead(404).end();
    }

    const tag = `"${createHash('sha1').update(content).digest('base64url')}"`;
    // Weak, since it stands for each encoding. A proxy may send it back in a list, weak or not.
    response.setHeader('ETag', `W/${tag}`);
    response.setHeader('Vary', 'Accept-Encoding');
    if (request.headers['if-none-match']?.includes(tag)) return void response.writeHead(304).end();
    response.setHeader('Content-Type', typeOf(path));
    response.setHeader('Content-Length', Buffer.byteLength(content));
    compress(request, response, () => response.end(content));
  };
}

/** Throws unless the address names a visible file inside the folder. */
function pathOf(url: string): string {
  const path = decodeURIComponent(url.split('?')[0]!);
  if (!path.startsWith('/') || /\/\.|\\/.test(path)) throw new URIError(url);
  return path.endsWith('/') ? `${path.slice(1)}index.html` : path.slice(1);
}

function typeOf(path: string): string {
  const type = lookup(path) ?? 'application/octet-stream';
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
