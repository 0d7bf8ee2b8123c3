// The package has no types. These are the parts that are used.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hear: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', hear: (value: string) => void): this;
    on(event: 'error', hear: (error: Error, place: () => { line: number }) => void): this;
    parse(xml: string): void;
  }
}
