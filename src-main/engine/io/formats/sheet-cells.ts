import { gridCell } from './grid-text';
import { dateKind, isoText, serialText, type DateKind } from './sheet-dates';
import { unescaped, type Attributes, type XmlListener } from './xml';

/** What the cells of all sheets refer to. */
export interface CellContext {
  strings: string[];
  /** By the number of the style. */
  dateKinds: (DateKind | undefined)[];
  from1904: boolean;
}

export const isTrue = (flag: string | undefined) => flag === '1' || flag === 'true';

/** Characters that XML cannot hold are written as `_x000D_`. */
export const withControls = (text: string) =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Joins the runs of a formatted text, without the guides to its pronunciation. */
export class RichText {
  private text = '';
  private isGuide = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isGuide = true;
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.isGuide = false;
    else if (tag === 't' && !this.isGuide) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}

export function stringsListener({ strings }: CellContext): XmlListener {
  const rich = new RichText();
  return {
    open: (tag) => rich.open(tag),
    close(tag, text) {
      if (tag === 'si') strings.push(gridCell(withControls(rich.take())));
      else rich.close(tag, text);
    },
  };
}

export function stylesListener({ dateKinds }: CellContext): XmlListener {
  const defined = new Map<number, DateKind | undefined>();
  // Named styles and conditional formats use the same tags in other lists.
  let list = '';
  return {
    open(tag, attributes) {
      if (tag === 'numFmts' || tag === 'cellXfs') list = tag;
      const { numFmtId, formatCode } = attributes();
      const id = Number(numFmtId);
      if (list === 'numFmts' && tag === 'numFmt')
        defined.set(id, dateKind(id, unescaped(formatCode)));
      if (list === 'cellXfs' && tag === 'xf')
        dateKinds.push(defined.has(id) ? defined.get(id) : dateKind(id, undefined));
    },
    close(tag) {
      if (tag === list) list = '';
    },
  };
}

/** A number, or else text as the grid holds it. Nothing where the cell is not valid. */
export function cellValue(
  { t: type = 'n', s: style = '0' }: Attributes,
  stored: string,
  context: CellContext,
): number | string | undefined {
  if (stored === '' || type === 'e') return '';
  const kind = context.dateKinds[Number(style)];
  switch (type) {
    case 'n': {
      const number = Number(stored);
      if (number === 0 && stored.trim() === '') return '';
      if (Number.isNaN(number)) return undefined;
      return (kind && serialText(number, kind, context.from1904)) ?? number;
    }
    case 's':
      return context.strings[Number(stored)];
    case 'str':
    case 'inlineStr':
      return gridCell(withControls(stored));
    case 'b':
      return gridCell(isTrue(stored.trim()));
    case 'd':
      return gridCell(isoText(stored.trim(), kind));
    default:
      return undefined;
  }
}
