import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { toProblem } from '#shared/messages/problem';
import { plainRow } from '#engine/io/formats/plain-rows';
import { readXml } from '#engine/io/formats/xml';
import { fixture } from '../support';
import { failure, read } from './tables';

afterEach(() => vi.unstubAllEnvs());

const relation = (type, target) =>
  `<Relationship Id="${type}" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/${type}" Target="${target}"/>`;

/** Style 1 has the given format: an id, or a code. */
function workbook(rows, { format = 0, properties = '', strings = '', level = 6 } = {}) {
  const isCode = typeof format === 'string';
  const parts = {
    '_rels/.rels': `<Relationships>${relation('officeDocument', 'book/workbook2.xml')}</Relationships>`,
    'book/_rels/workbook2.xml.rels': `<Relationships>${relation('worksheet', '../Cells.xml')}${relation('styles', '/s.xml')}${relation('sharedStrings', 't.xml')}</Relationships>`,
    'book/workbook2.xml': `<x:workbook><x:workbookPr ${properties}/><x:sheets><x:sheet name="R&amp;D" q:id="worksheet"/></x:sheets><x15:workbookPr/></x:workbook>`,
    'book/t.xml': `<sst>${strings}</sst>`,
    's.xml': `<styleSheet><numFmts>${isCode ? `<numFmt numFmtId="20" formatCode='${format}'/>` : ''}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${isCode ? 20 : format}"/></cellXfs></styleSheet>`,
    'cells.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level });
}

const number = (value) => `<c><v>${value}</v></c>`;

async function shown(cell, settings) {
  const rows = [1, 2].map((row) => `<row>${cell}${number(row)}</row>`).join('');
  return (await read(workbook(rows, settings), { headerRow: 0, footerRows: 0 })).cells()[0][0];
}

test('dates may count from 1904', async () => {
  const { cells } = await read(readFileSync(fixture('cases/dates_from_1904.xlsx')));
  expect(cells()[0]).toContain('2024-03-01 12:30:00');
  const properties = 'date1904="1"';
  expect(await shown('<c s="1"><v>0.5</v></c>', { format: 21, properties })).toBe('12:00:00');
  expect(await shown('<c s="1"><v>0</v></c>', { format: 14, properties })).toBe('1904-01-01');
});

test.each([
  [14, 45352, '2024-03-01'],
  [14, 1, '1900-01-01'],
  [14, 60, '1900-02-29'],
  [14, 61, '1900-03-01'],
  [22, 45352.9999999999, '2024-03-02'],
  [21, 45352.5, '2024-03-01 12:00:00'],
  [21, 1.25, '30:00:00'],
  [46, 400.25, '9606:00:00'],
  [59, 45352, '45352'],
  ['[h]:mm', -1.0625, '-25:30:00'],
  ['mm:ss.00', 1.5 / 86400, '00:00:01.500'],
  ['ddmmmyyyy', 45352, '2024-03-01'],
  ['yyyymmdd', 20240301, '20240301'],
  ['[$-804]yyyy"年"m"月"d"日";@', 45352, '2024-03-01'],
  ['h:mm AM/PM', 0.75, '18:00:00'],
  ['General" days"', 3, '3'],
  ['0.0\\ \\m', 3, '3'],
  ['0.00E+00', 3, '3'],
  ['[Red]#,##0_);"d"', 3, '3'],
])('under the format %s, %s is %s', async (format, value, text) => {
  expect(await shown(`<c s="1"><v>${value}</v></c>`, { format })).toBe(text);
});

test.each([
  ['2024-03-10T02:30:00', '2024-03-10 02:30:00'],
  ['2024-03-01', '2024-03-01'],
  ['2024-03-01T12:30:00+02:00', '2024-03-01 10:30:00'],
  ['08:09:59.99999999999978', '08:10:00'],
  ['1899-12-30T12:30:00Z', '12:30:00'],
  ['P1DT6H30M', '30:30:00'],
])('the ISO date %s is %s, whatever the time zone', async (value, text) => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(await shown(`<c t="d"><v>${value}</v></c>`)).toBe(text);
});

test('text is joined from its runs, without guides to pronunciation', async () => {
  const text =
    '<r><t>a&amp;lt;&#128512;</t></r> <r><t><![CDATA[<b>]]>_x005F_x0041_</t></r><rPh><t>no</t></rPh>';
  const whole = 'a&lt;😀<b>_x0041_';
  expect(await shown(`<c t="inlineStr"><is>${text}</is></c>`)).toBe(whole);
  const strings = `<si><t/></si><si>${text}</si>`;
  expect(await shown('<c t="s"><v>1</v></c>', { strings, level: 0 })).toBe(whole);
});

test('a row or a cell without a place follows the one before it', async () => {
  const rows = `<row>${number(1)}<c/>${number(2)}</row><row><c r="B3"><v>3</v></c>${number(4)}</row><row>${number(5)}</row>`;
  const { preview } = await read(workbook(rows), { headerRow: 0 });
  expect(preview.sheet).toBe('R&D');
  expect(preview.rawLines.slice(0, 4)).toEqual(['1\t\t2', '\t\t', '\t3\t4', '5\t\t']);
});

test.each([
  ['<row r="2"/><row r="2"/>', '2:2'],
  ['<row><c r="B1"/><c r="A1"/></row>', 'A1'],
  [`<row>${number(1)}${number('x')}</row>`, 'B1'],
  ['<row><c t="s"><v>7</v></c></row>', 'A1'],
])('%s is refused by its place', async (rows, place) => {
  expect(await failure(read(workbook(rows)))).toContain(`R&D!${place}`);
});

test('a part that unpacks to more than it declares is refused', async () => {
  const file = Buffer.from(workbook(`<row>${number(1)}</row>`));
  file.writeUInt32LE(10, file.lastIndexOf('PK\x01\x02') + 24);
  expect(await failure(read(file))).toContain('larger than it declares');
});

test('XML reads the same wherever its bytes are cut', async () => {
  const bytes = Buffer.from('<a b="1>2">é&amp;名<![CDATA[<]]></a>');
  for (let cut = 1; cut < bytes.length; cut++) {
    const heard = [];
    await readXml([bytes.subarray(0, cut), bytes.subarray(cut)], {
      open: (tag, attributes) => heard.push(tag, attributes().b),
      close: (_tag, text) => heard.push(text),
    });
    expect(heard).toEqual(['a', '1>2', 'é&名<']);
  }
});

test('plain rows, which pass by the XML parser, are read as it would read them', async () => {
  const digits = fc.oneof(
    fc.stringMatching(/^-?[019]{1,3}(\.[0019]{1,9})?$/),
    fc.double().map(String),
    fc.constantFrom('0.000001', '0.0000001', '-0', '1E-3', ' 2', ' ', '45352'),
  );
  const cell = fc.oneof(
    {
      weight: 12,
      arbitrary: fc
        .tuple(fc.constantFrom('', ' s="0"', ' s="1"', ' t="n"', ' t="str"'), digits)
        .map(([marks, value]) => `${marks}><v>${value}</v></c>`),
    },
    fc.constantFrom('/>', ' t="s"><v>0</v></c>', ' t="b"><v>1</v></c>', ' t="e"><v>#N/A</v></c>'),
    fc
      .constantFrom('a, b', '1&amp;2', '_x0041_', '7')
      .map((text) => ` t="inlineStr"><is><t>${text}</t></is></c>`),
    fc.constantFrom(
      '><f>A1</f><v>3</v></c>',
      '><v>4</v><!-- </row><row r="99"><c r="A99"><v>5</v></c></row> --></c>',
      ' t="str"><v><![CDATA[</row><row r="99"></row>]]></v></c>',
    ),
  );
  const row = fc.tuple(
    fc.constantFrom('', ' spans="1:3" x14ac:dyDescent="0.25"', ' ht="9" hidden="1"'),
    fc.array(cell, { minLength: 3, maxLength: 3 }),
  );
  const options = fc.constantFrom({}, { decimal: ',' }, { skipHiddenRows: true });
  const settings = { format: 14, strings: '<si><t>word</t></si>' };
  async function outcome(xml, chosen) {
    const { preview, notes, cells } = await read(workbook(xml, settings), chosen);
    return { preview, notes, cells: cells() };
  }
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 4 }), options, async (rows, chosen) => {
      const xml = rows.map(([marks, cells], at) => {
        const placed = cells.map((rest, column) => `<c r="${'ABD'[column]}${at + 1}"${rest}`);
        return `<row r="${at + 1}"${marks}>${placed.join('')}</row>`;
      });
      // White space between the rows leaves them to the parser.
      const wanted = await outcome(xml.join(' '), chosen).catch(toProblem);
      expect(await outcome(xml.join(''), chosen).catch(toProblem)).toEqual(wanted);
      if ('cells' in wanted) taken += xml.filter((one) => plainRow(one, 0)).length;
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(taken).toBeGreaterThan(200);
});
