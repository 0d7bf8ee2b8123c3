/** A site's address, ending with a slash. `http://` may be left out. */
export function siteIn(typed: string): string | undefined {
  const address = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/index\.html|\/)?$/, '/');
}
