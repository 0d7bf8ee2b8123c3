/**
 * What Safari 16.4, Firefox 125, Chrome 111 or plain HTTP lacks, and the build cannot lower. The
 * language's newer functions, such as `Object.groupBy`, are kept out by `lib` in tsconfig.json.
 */
const BEYOND_BASELINE = [
  /\blight-dark\(/,
  /[\s(:](round|mod|rem|abs|sign|pow|sqrt|hypot)\([^;{}\n]*(var\(--|\d(px|rem|%))/,
  /\b(rgb|hsl|oklch|oklab)\(from /,
  /\b(linear|anchor|calc-size)\(\s*[\d.-]/,
  /@(scope|starting-style|view-transition)\b|@property --|@container[^{]*style\(/,
  /:(dir\(|popover-open|user-(in)?valid)|::details-content/,
  /\b(subgrid;|field-sizing:|position-anchor:|animation-timeline:|transition-behavior:)/,
  /\s\[?(attr\.)?(popover|popovertarget|closedby|commandfor)\]?(=|>|$)|<search\b/,
  /\b(showPopover|checkVisibility|setHTMLUnsafe|requestIdleCallback)\(/,
  /\b(URL\.(canParse|parse)|AbortSignal\.any|Intl\.DurationFormat)\b|\.(getTextInfo|getWeekInfo)\(/,
  /\b(crypto\.(subtle|randomUUID)|navigator\.(locks|clipboard\.|storage\.|wakeLock\.))/,
];

/** Each place in the page's sources that goes beyond the baseline. */
export function beyondBaseline(sources: ReadonlyMap<string, string>): string[] {
  return [...sources].flatMap(([path, text]) =>
    text.split('\n').flatMap((line, at) => {
      const isComment = /^\s*(\/\/|\/?\*)/.test(line);
      const isBeyond = !isComment && BEYOND_BASELINE.some((feature) => feature.test(line));
      return isBeyond ? `${path}:${at + 1}: ${line.trim()}` : [];
    }),
  );
}
