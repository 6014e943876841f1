// The libraries that write workbooks hold every cell in memory, at about 450 bytes each.
import { Zip, ZipDeflate } from 'fflate';
import { ProblemError } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { sheetXml, STYLES, xmlText, type Sheet } from './sheet-xml';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats';

/** Yields the file as it grows. */
export async function* workbookChunks(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let size = 0;
  for (const [path, texts] of Object.entries(filesOf(sheets))) {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    file.push(Buffer.from(DECLARATION));
    for await (const text of texts) {
      const bytes = Buffer.from(text);
      if ((size += bytes.length) > LIMITS.workbookBytes) throw new ProblemError('workbookBytes');
      file.push(bytes);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

function filesOf(sheets: Sheet[]): Record<string, Iterable<string> | AsyncIterable<string>> {
  const pathOf = (at: number) => `worksheets/sheet${at + 1}.xml`;
  const parts = [
    ...sheets.map((_, at) => ['worksheet', pathOf(at)]),
    ['styles', 'styles.xml'],
  ] as const;
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  return {
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      `<Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>`,
      '<Default Extension="xml" ContentType="application/xml"/>',
      ...[['sheet.main', 'workbook.xml'], ...parts].map(
        ([type, path]) =>
          `<Override PartName="/xl/${path}" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`,
      ),
      '</Types>',
    ],
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/workbook.xml': [
      `<workbook ${main} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>`,
      ...sheets.map(
        ({ name }, at) =>
          `<sheet name="${xmlText(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
      ),
      '</sheets></workbook>',
    ],
    'xl/styles.xml': [`<styleSheet ${main}>${STYLES}</styleSheet>`],
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/${pathOf(at)}`, sheetXml(sheet, main)])),
  };
}

const relationships = (targets: readonly (readonly string[])[]) => [
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`,
  ...targets.map(
    ([type, path], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  ),
  '</Relationships>',
];
