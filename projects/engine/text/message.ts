/** One whole sentence or label as data. A front end words it in the reader's language. */
export interface Message {
  id: string;
  values: MessageValues;
  /** The ICU pattern that stands where a catalogue has none for this id. */
  english: string;
}

/** A plain string is shown as it is: a player's own text, or a plug-in's. */
export type Text = string | Message;

/** An array is worded as a list: “a, b and c”. */
export type MessageValues = Readonly<Record<string, Text | number | boolean | readonly Text[]>>;

/** A pattern with a `{placeholder}` needs its values. */
export type Messages<Patterns> = {
  readonly [Key in keyof Patterns]: Patterns[Key] extends `${string}{${string}`
    ? (values: MessageValues) => Message
    : Message;
};

/** The English catalogue of one area. The id of each message is `area.key`. */
export function defineMessages<const Patterns extends Record<string, string>>(
  area: string,
  patterns: Patterns,
): Messages<Patterns> {
  const entries = Object.entries(patterns).map(([key, english]) => {
    const message = (values: MessageValues): Message => ({ id: `${area}.${key}`, values, english });
    return [key, english.includes('{') ? message : message({})];
  });
  return Object.fromEntries(entries);
}
