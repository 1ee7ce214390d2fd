import { decodeXML } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Archive } from '../zip';

/** An attribute of the tag that is being opened. */
export type Attribute = (name: string) => string | undefined;

/** Names come without their prefix, which each program chooses for itself: `<x:row r:id>` is a `row` with an `id`. */
export interface XmlReader {
  open(name: string, attribute: Attribute): void;
  close?(name: string): void;
  text?(text: string): void;
}

const COLON = 58;
const MAX_TAG = 2 ** 22;
const decoded = (text: string): string => (text.includes('&') ? decodeXML(text) : text);

/** Cuts out only what the reader asks for. An object for each tag's attributes would take half of a sheet's time. */
class Tokens implements TokenizerCallbacks {
  private readonly tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  /** The XML from `offset` on. All before `done` has been passed on. */
  private xml = '';
  private offset = 0;
  private done = 0;
  private readonly open: string[] = [];
  /** For each attribute, where its name and its value start and end. */
  private readonly spans: number[] = [];
  private spansUsed = 0;
  /** Text may be cut in the middle of an entity. */
  private text = '';

  constructor(private readonly reader: XmlReader) {}

  write(piece: string): void {
    if (this.offset + this.xml.length - this.done > MAX_TAG) throw new RangeError('A tag never ends');
    this.xml = [this.xml.slice(this.done - this.offset), piece].join('');
    this.offset = this.done;
    this.tokenizer.write(piece);
  }

  onend(): void {
    if (this.open.length > 0) throw new RangeError('The XML is cut off');
  }

  private slice(start: number, end: number): string {
    return this.xml.slice(start - this.offset, end - this.offset);
  }

  private localStart(start: number, end: number): number {
    for (let at = end - 1; at > start; at--) if (this.xml.charCodeAt(at - this.offset) === COLON) return at + 1;
    return start;
  }

  private passText(): void {
    if (this.text !== '') this.reader.text?.(decoded(this.text));
    this.text = '';
  }

  private readonly attribute: Attribute = (name) => {
    const { spans } = this;
    for (let at = this.spansUsed - 4; at >= 0; at -= 4) {
      const start = spans[at + 1] - name.length;
      if (this.xml.charCodeAt(start - this.offset) !== name.charCodeAt(0)) continue;
      if (this.localStart(spans[at], spans[at + 1]) === start && this.slice(start, spans[at + 1]) === name)
        return decoded(this.slice(spans[at + 2], spans[at + 3]));
    }
    return undefined;
  };

  onopentagname(start: number, end: number): void {
    this.passText();
    this.open.push(this.slice(this.localStart(start, end), end));
    this.spansUsed = 0;
  }

  onattribname(start: number, end: number): void {
    this.spans[this.spansUsed++] = start;
    this.spans[this.spansUsed++] = end;
    this.spans[this.spansUsed++] = 0;
    this.spans[this.spansUsed++] = 0;
  }

  onattribdata(start: number, end: number): void {
    this.spans[this.spansUsed - 2] ||= start;
    this.spans[this.spansUsed - 1] = end;
  }

  onopentagend(end: number): void {
    this.reader.open(this.open[this.open.length - 1], this.attribute);
    this.done = end;
  }

  onselfclosingtag(end: number): void {
    this.onopentagend(end);
    const name = this.open.pop() ?? '';
    this.reader.close?.(name);
  }

  onclosetag(start: number, end: number): void {
    this.passText();
    const name = this.slice(this.localStart(start, end), end);
    if (name !== this.open.pop()) throw new RangeError('The XML is damaged');
    this.reader.close?.(name);
    this.done = end;
  }

  ontext(start: number, end: number): void {
    this.text += this.slice(start, end);
    this.done = end;
  }

  oncdata(start: number, end: number, closing: number): void {
    this.passText();
    this.reader.text?.(this.slice(start, end - closing));
  }

  onattribend(): void {}
  onattribentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}

/** Reads one file of an archive piece by piece, so that its XML is never held whole. A missing file is empty. */
export async function readXml(archive: Archive, path: string, reader: XmlReader): Promise<void> {
  const stream = await archive.get(path)?.open();
  if (!stream) return;
  const tokens = new Tokens(reader);
  for await (const piece of stream.setEncoding('utf8')) tokens.write(piece as string);
  tokens.onend();
}
