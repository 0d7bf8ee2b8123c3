// Safari 16 has no \p{RGI_Emoji}, so an emoji is spelled out: a flag, a keycap, or joined pictures.
const PART = String.raw`(?![©®™](?!\ufe0f))\p{ExtPict}(?:\ufe0f|\p{EMod}|[\u{e0020}-\u{e007f}]){0,8}`;
const EMOJI = String.raw`\p{RI}{2}|[#*\d]\ufe0f?\u20e3|${PART}(?:\u200d${PART}){0,4}`;

const ONE_EMOJI = new RegExp(`^(?:${EMOJI})$`, 'u');
const ANY_EMOJI = new RegExp(EMOJI, 'gu');
/** Among words, ♀ and ↔ are signs unless they are marked to show in colour. */
const IN_COLOUR = /\ufe0f|[\p{EPres}\u{1f300}-\u{1faff}]/u;
const MAY_HOLD_EMOJI = /\ufe0f|[\u203c-\u2bff\ud83c-\ud83e]/;

/** What an export calls its column of pictures. */
export const PICTURE_COLUMN = 'picture';

/** Whether the text is exactly one emoji. */
export function isPicture(text: string): boolean {
  return ONE_EMOJI.test(text);
}

/** The emoji that a clean hint is, begins with or ends with, if it has no other. */
export function pictureIn(hint: string | null | undefined): string | undefined {
  if (!hint || !MAY_HOLD_EMOJI.test(hint)) return undefined;
  const [first, second] = hint.matchAll(ANY_EMOJI);
  if (!first || second) return undefined;
  const [emoji] = first;
  const isAtEdge = hint.startsWith(emoji) || hint.endsWith(emoji);
  return emoji === hint || (isAtEdge && IN_COLOUR.test(emoji)) ? emoji : undefined;
}
