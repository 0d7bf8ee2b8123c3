import { renderUnicodeCompact } from 'uqr';
import { highlight, styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';
import { messages as m } from './messages';

/** Where the site is, for the teacher and for the room. */
export function drawAddresses(
  { here, elsewhere }: { here: string; elsewhere: readonly string[] },
  { lan, url: publicUrl }: { lan?: boolean; url?: string },
  { say }: Terminal,
): Line[] {
  const first = highlight(say(m.address({ url: here })), here, ['bold', 'cyan']);
  const [url, ...others] = publicUrl ? [publicUrl] : elsewhere;
  if (url === undefined) return [first, styled('dim', say(lan ? m.noNetwork : m.localOnly))];
  const code = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return [
    first,
    highlight(say(m.phonesOpen({ url })), url, ['bold', 'cyan']),
    ...code.map((row) => styled(['whiteBright', 'bgBlack'], row)),
    ...(others.length > 0
      ? [styled('dim', say(m.otherAddresses({ urls: others.join(' ') })))]
      : []),
  ];
}
