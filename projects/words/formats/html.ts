// Exports often carry the HTML that their cards were written in.

const TAGS = 'b|i|u|s|em|strong|div|span|p|font|sub|sup|small|mark|a|ul|ol|li|ruby|h\\d';
const MAY_HOLD_HTML = /<\/|<br|<img|&#?\w{2,8};/i;
/** A closing tag, a line break or an entity beside text. A list of tags has none of these. */
const AROUND_TEXT = new RegExp(
  String.raw`[^\s>]\s?</(?:${TAGS})>|\S<br ?/?>|<br ?/?>\S|<img [^<>]*src="|&(?:nbsp|amp|quot|apos|[lr][sd]quo|[a-z](?:acute|grave|uml|tilde|circ|cedil)|szlig|#\d{2,5}|#x[\da-f]{2,4});`,
  'i',
);
const HIDDEN = /<(style|script|rt|rp)\b[^<]*<\/\1>/gi;
const BREAKING_TAG = /<\/?(?:br|div|p|li|ul|ol|tr|td|th|hr|h\d|img)\b[^<>]*>/gi;
const TAG = /<[/!a-z][^<>]*>/gi;

export type HtmlReader = (html: string) => string;

/** What comes out is only ever shown as text, so this need not be a sanitiser. */
export async function loadHtmlReader(): Promise<HtmlReader> {
  const { decodeHTML } = await import('entities/decode');
  return (html) => decodeHTML(html.replace(HIDDEN, '').replace(BREAKING_TAG, ' ').replace(TAG, ''));
}

/** For a file that does not say whether it holds HTML. A tag that is a whole cell stays as text. */
export async function loadCautiousHtmlReader(file: string): Promise<HtmlReader | undefined> {
  if (!MAY_HOLD_HTML.test(file)) return undefined;
  const fromHtml = await loadHtmlReader();
  return (cell) => {
    if (!AROUND_TEXT.test(cell) || /^\s*(?:<[^<>]*>|&#?\w+;)\s*$/.test(cell)) return cell;
    return fromHtml(cell).trim() || cell;
  };
}
