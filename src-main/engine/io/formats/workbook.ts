import { ProblemError } from '#shared/messages/problem';
import { Sheet } from './sheet';
import {
  isTrue,
  stringsListener,
  stylesListener,
  withControls,
  type CellContext,
} from './sheet-cells';
import type { SheetOutline } from './sheet-grid';
import type { WorkbookParts } from './workbook-parts';
import { localName, unescaped } from './xml';

const USUAL_MAIN_PART = '/xl/workbook.xml';

async function mainPart(parts: WorkbookParts): Promise<string | undefined> {
  if (parts.has(USUAL_MAIN_PART)) return USUAL_MAIN_PART;
  if (!parts.has('/_rels/.rels')) return undefined;
  const main = (await parts.relationsOf('/')).find(({ part }) => /workbook[^/]*\.xml$/i.test(part));
  if (!main) throw new ProblemError('otherArchive');
  return main.part;
}

/** Those that have cells, which a chart sheet has not. Nothing where the archive is no document. */
export async function xlsxSheets(parts: WorkbookParts): Promise<SheetOutline[] | undefined> {
  const main = await mainPart(parts);
  if (!main) return undefined;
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
          fill: (grid) => parts.read(part, new Sheet(grid, context)),
        });
    },
  });
  const listeners = { styles: stylesListener, sharedStrings: stringsListener };
  for (const [kind, listener] of Object.entries(listeners)) {
    const part = relations.find(({ type }) => type === kind)?.part ?? `/xl/${kind}.xml`;
    if (parts.has(part)) await parts.read(part, listener(context));
  }
  return outlines;
}
