import { StringDecoder } from 'node:string_decoder';
import { decode, Parser } from 'saxen';
import { LIMITS } from '#shared/table/limits';

export type Attributes = Record<string, string | undefined>;

/** Tags are named without their prefixes. Attributes are as written: see `unescaped`. */
export interface XmlListener {
  open(tag: string, attributes: () => Attributes): void;
  text?(text: string): void;
  /** With the text since the last opening tag. */
  close?(tag: string, text: string): void;
  /** Past each such closing tag, `read` may take whole elements by itself. It returns their end. */
  shortcut?: { after: string; read(xml: string, start: number): number };
}

export const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** The library's own decoding cuts a numbered character to 16 bits. */
export function unescaped(text = ''): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x[\da-f]+|\d+)|\w+);/gi, (entity, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : decode(entity),
  );
}

export async function readXml(chunks: AsyncIterable<Buffer>, listener: XmlListener): Promise<void> {
  let text = '';
  let closings = 0;
  function hear(more: string) {
    text += more;
    listener.text?.(more);
  }
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      text = '';
      listener.open(localName(name), attributes);
    })
    .on('text', (more) => hear(unescaped(more)))
    .on('cdata', hear)
    .on('closeTag', (name) => {
      closings++;
      listener.close?.(localName(name), text);
    });

  function write(xml: string) {
    const { shortcut } = listener;
    let start = 0;
    for (let tag; shortcut && (tag = xml.indexOf(shortcut.after, start)) >= 0;) {
      parser.write(xml.slice(start, tag));
      const before = closings;
      parser.write(shortcut.after);
      start = tag + shortcut.after.length;
      // Within a comment or quoted text it closes nothing.
      if (closings === before) break;
      start = shortcut.read(xml, start);
    }
    parser.write(xml.slice(start));
  }

  let decoder: StringDecoder | undefined;
  let rest = '';
  for await (const chunk of chunks) {
    decoder ??= new StringDecoder(chunk[0] === 0xff ? 'utf16le' : 'utf8');
    const xml = rest + decoder.write(chunk);
    // The library misreads a tag that is cut within an attribute that holds ">".
    const cut = Math.max(0, xml.lastIndexOf('<'));
    write(xml.slice(0, cut));
    rest = xml.slice(cut);
    if (rest.length > 16 * LIMITS.cellBytes) throw new Error('a text does not end');
  }
  parser.write(rest).end();
}
