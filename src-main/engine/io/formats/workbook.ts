import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import type { ReadingOptions } from '#shared/table/settings';
import type { ByteSource } from '#engine/runtime/blocks/byte-source';
import { damaged } from '#engine/runtime/blocks/file-problem';
import type { Work } from '#engine/runtime/work';
import { Sheet } from './sheet';
import {
  isTrue,
  stringsListener,
  stylesListener,
  withControls,
  type CellContext,
} from './sheet-cells';
import { WorkbookParts } from './workbook-parts';
import { localName, unescaped } from './xml';

export interface Workbook {
  /** Those that have cells, which a chart sheet has not. */
  sheets: string[];
  /** The named sheet, or else the first visible one that holds a table. */
  read(options: ReadingOptions): Promise<{ sheet: string; lines: Iterable<string> }>;
}

interface SheetOutline {
  name: string;
  isHidden: boolean;
  part: string;
}

const USUAL_MAIN_PART = '/xl/workbook.xml';

function refuse(error: unknown): never {
  throw damaged('workbook', error);
}

export async function openWorkbook(source: ByteSource, work: Work): Promise<Workbook> {
  if (source.size > LIMITS.unpackedBytes) throw new ProblemError('workbookTooLarge');
  const { parts, outlines, context } = await readOutline(source, work).catch(refuse);

  async function read({ sheet: chosen, decimal = '.' }: ReadingOptions) {
    const tried =
      chosen === undefined
        ? outlines.filter(({ isHidden }) => !isHidden)
        : [findSheet(outlines, chosen)];
    let found: Sheet | undefined;
    for (const { name, part } of tried) {
      const sheet = new Sheet(name, context, decimal);
      await parts.read(part, sheet).catch(refuse);
      const isTable = sheet.rowsWithNumbers > 1;
      if (isTable || !found || found.isEmpty) found = sheet;
      if (isTable) break;
    }
    if (!found) throw new ProblemError('emptyFile');
    return { sheet: found.name, lines: found.lines() };
  }
  return { sheets: outlines.map(({ name }) => name), read };
}

async function mainPart(parts: WorkbookParts): Promise<string> {
  if (parts.has(USUAL_MAIN_PART)) return USUAL_MAIN_PART;
  const relations = parts.has('/_rels/.rels') ? await parts.relationsOf('/') : [];
  const main = relations.find(({ part }) => /workbook[^/]*\.xml$/i.test(part));
  if (!main) throw new ProblemError('otherArchive');
  return main.part;
}

async function readOutline(source: ByteSource, work: Work) {
  const parts = new WorkbookParts(source, work);
  const main = await mainPart(parts);
  parts.checkSize();
  const relations = await parts.relationsOf(main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const outlines: SheetOutline[] = [];
  const context: CellContext = { strings: [], dateKinds: [], from1904: false };
  await parts.read(main, {
    open(tag, attributes) {
      if (tag === 'workbookPr') context.from1904 ||= isTrue(attributes().date1904);
      if (tag !== 'sheet') return;
      const { name, state = '', ...others } = attributes();
      const id = Object.entries(others).find(([key]) => localName(key) === 'id')?.[1];
      const { type = 'worksheet', part = `sheet ${name}` } = byId.get(id) ?? {};
      if (name && type === 'worksheet')
        outlines.push({
          name: withControls(unescaped(name)),
          isHidden: /hidden/i.test(state),
          part,
        });
    },
  });
  const listeners = { styles: stylesListener, sharedStrings: stringsListener };
  for (const [kind, listener] of Object.entries(listeners)) {
    const part = relations.find(({ type }) => type === kind)?.part ?? `/xl/${kind}.xml`;
    if (parts.has(part)) await parts.read(part, listener(context));
  }
  return { parts, outlines, context };
}

function findSheet(sheets: SheetOutline[], chosen: string): SheetOutline {
  const plain = (text: string) => text.trim().toLowerCase();
  const sheet =
    sheets.find(({ name }) => name === chosen) ??
    sheets.find(({ name }) => plain(name) === plain(chosen));
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => name).join(', ');
  throw new ProblemError('unknownSheet', { sheet: chosen, sheets: names });
}
