// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import brings in these types
/// <reference path="./saxen.d.ts" />
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { LIMITS } from '../limits';
import { limitCount } from '../refusal';

export type Attribute = (name: string) => string | undefined;

/** Names come without their prefix. `parent` is the name of the element around. */
export interface Visitor {
  /** Returns false to pass over the element and all that it holds. */
  open?(name: string, attribute: Attribute, parent: string | undefined): unknown;
  close?(name: string): void;
  text?(text: string, parent: string | undefined): void;
}

export class XmlError extends Error {}

const LONGEST_ELEMENT = 1_000_000;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Goes through XML without building a tree. A file's own entities are not expanded. */
export function walkXml(xml: string, visitor: Visitor): void {
  limitElements(xml);
  const path: string[] = [];
  let passedOver = Infinity;
  const hear = (text: string) => path.length < passedOver && visitor.text?.(text, path.at(-1));

  let attributes: () => Record<string, string>;
  const attribute: Attribute = (name) => {
    const all = attributes();
    for (const key in all)
      if (key.endsWith(name) && (key === name || localName(key) === name))
        return decodeXML(all[key]!);
    return undefined;
  };

  new Parser()
    .on('openTag', (tag, attributesOfTag) => {
      const [name, parent] = [localName(tag), path.at(-1)];
      limitCount(path.push(name), LIMITS.depth, 'levels');
      attributes = attributesOfTag;
      if (path.length > passedOver) return;
      if (visitor.open?.(name, attribute, parent) === false) passedOver = path.length;
    })
    .on('closeTag', () => {
      if (path.length < passedOver) visitor.close?.(path.at(-1)!);
      if (path.length === passedOver) passedOver = Infinity;
      path.pop();
    })
    .on('text', (text) => hear(decodeXML(text)))
    .on('cdata', hear)
    .on('error', (error, place) => {
      throw new XmlError(`${error.message} (line ${place().line + 1})`);
    })
    .parse(xml);
  if (path.length > 0) throw new XmlError(`<${path.at(-1)}> is not closed`);
}

/** One tag with millions of attributes would take the parser far longer than its size warrants. */
function limitElements(xml: string): void {
  for (let start = 0; start + LONGEST_ELEMENT < xml.length;) {
    const next = xml.lastIndexOf('<', start + LONGEST_ELEMENT + 1);
    if (next <= start) limitCount(Infinity, LONGEST_ELEMENT, 'characters');
    start = next;
  }
}
