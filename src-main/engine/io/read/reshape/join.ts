import { ProblemError } from '#shared/messages/problem';
import type { Phrase } from '#shared/messages/say';
import { grouped } from '#shared/numeric/grouped';
import { uniqueNames } from '#shared/table/column-names';
import { findColumns } from '#shared/table/columns/find-columns';
import type { Note, NoteCode } from '#shared/table/note';
import { excerpt } from '#shared/table/parse/sightings';
import { firstFew } from '#shared/table/reshape/first-few';
import { guessedKey, keysOf, matchKeys, namedKey } from '#shared/table/reshape/join-keys';
import type { Reshaping } from '#shared/table/reshape/reshaping';
import { GRID_SYNTAX } from '#engine/io/formats/grid-text';
import type { Scanned } from '#engine/io/read/scan-rows';
import { scanTable } from '#engine/io/read/scan-table';
import type { Reading } from '#engine/io/source/reading';
import type { Table } from '#engine/runtime/table';
import { addBeside } from './beside';
import { cellsOf, placesOf } from './cells';

/** A second table, which is held whole. */
export interface SecondTable extends Scanned {
  file: string;
  cells: (string | undefined)[][];
  notes: Note[];
}

const MOST_SHEET = { rows: 5_000_000, cells: 20_000_000 };
/** A key is sought among so many columns of each table. */
const MOST_KEY_COLUMNS = 50;

export async function holdSheet(reading: Reading, file: string): Promise<SecondTable> {
  const scanned = await scanTable(reading);
  const { names } = scanned.layout;
  const { blocks, profile } = scanned.scan;
  if (profile.rows > MOST_SHEET.rows || profile.rows * names.length > MOST_SHEET.cells)
    throw new ProblemError('joinedTooLarge', MOST_SHEET);
  const cells = names.map((): (string | undefined)[] => []);
  for await (const [texts, block] of cellsOf(blocks, [...names.keys()], reading.work))
    texts.forEach((column, at) => {
      for (let row = 0; row < block.rows; row++) cells[at].push(column[row]);
    });
  const notes = reading.notes.map(({ code, level, params }): Note => {
    const said = [{ key: `note.${code}`, params } as const];
    return { code: 'inJoinedFile', level, params: { file, said } };
  });
  return { ...scanned, file, cells, notes };
}

/** Adds the sheet's columns to the table as labels. Every row of the table keeps its place. */
export async function join(
  reading: Reading,
  table: Omit<Table, 'origin'>,
  sheet: SecondTable,
): Promise<void> {
  const { file, layout } = sheet;
  const [ours, theirs] = await chooseKey(reading, table, sheet);
  const key = { file, ours: table.columns[ours].name, theirs: layout.names[theirs] };
  const theirRows = rowsByKey(sheet, theirs);
  const keys: string[] = [];
  for await (const [[cells], { rows }] of cellsOf(table.blocks, [ours], reading.work, false))
    for (const each of keysOf(cells, rows)) keys.push(each);
  const { rows, loose } = matchKeys(new Set(keys), theirRows);
  if (rows.size === 0) {
    const [ourKey = '', theirKey = ''] = [keys.find(Boolean), ...theirRows.keys()];
    throw new ProblemError('noRowMatches', { ...key, ourKey, theirKey });
  }
  const matches = Int32Array.from(keys, (each) => rows.get(each) ?? -1);

  const added = [...layout.names.keys()].filter((at) => at !== theirs && at >= layout.margin);
  if (added.length === 0) throw new ProblemError('nothingToJoin', key);
  const given = added.map((at) => layout.names[at]);
  const width = table.columns.length;
  const names = uniqueNames([...table.columns.map(({ name }) => name), ...given]).slice(width);
  const { decimalMarks, missingMarkers } = sheet.scan.blocks[0].format;
  const format = {
    ...GRID_SYNTAX,
    columns: added.length,
    decimalMarks: added.map((at) => decimalMarks[at]).join(''),
    missingMarkers,
    keepsEmptyRows: true,
    padsCells: false,
  };
  const cells = added.map((at) => sheet.cells[at]);
  const beside = { ...layout, format, names, firstRows: [] };
  await addBeside(table, { cells, layout: beside }, matches, reading.work);

  const used = new Set(rows.values());
  const lacking = [...matches.keys()].filter((row) => matches[row] < 0);
  const placeOf = (row: number) => placesOf([row], table.blocks, table.numbering)[0];
  const lackingKeys = grouped(lacking, (row) => keys[row] || row);
  const unmatched = [...lackingKeys.values()]
    .slice(0, 6)
    .map(([row]) => excerpt(keys[row]) || placeOf(row));
  const unused = [...theirRows].filter(([, row]) => !used.has(row)).map(([each]) => excerpt(each));
  const pairs = loose.map((pair) => pair.map((each) => excerpt(each)).join(' = '));
  const renamed = names.filter((name, at) => name !== given[at]);
  const about = (
    code: NoteCode,
    level: Note['level'],
    items: (string | Phrase)[],
    more = {},
  ): Note[] =>
    items.length > 0
      ? [{ code, level, params: { ...key, count: items.length, items: firstFew(items), ...more } }]
      : [];
  table.notes.push(
    ...about('joined', 'info', names),
    ...sheet.notes,
    ...about('unmatchedRows', 'warning', unmatched, {
      count: lacking.length,
      items: firstFew(unmatched, lackingKeys.size),
    }),
    ...about('looseKeys', 'warning', pairs),
    ...about('unusedSheetRows', 'info', unused),
    ...about('joinedNamesChanged', 'info', renamed),
  );
}

async function chooseKey(
  { options, preview, work }: Reading,
  { columns, blocks }: Omit<Table, 'origin'>,
  { file, layout, cells }: SecondTable,
): Promise<number[]> {
  const names = columns.map(({ name }) => name);
  const theirs = layout.names;
  const namesakes = new Set(findColumns(theirs, names));
  const ours = [...columns.keys()]
    .filter((at) => columns[at].role === 'label' || namesakes.has(at))
    .slice(0, MOST_KEY_COLUMNS);
  const keys: Reshaping['keys'] = { ours: ours.map((at) => names[at]), theirs };
  preview.reshaping = { ...preview.reshaping, keys };

  async function guess() {
    const [block] = blocks;
    const texts = await work.pool.run(
      'texts',
      { block, columns: ours },
      { signal: work.signal, threaded: false },
    );
    const column = (index: number, name: string, all: (string | undefined)[]) => ({
      index,
      name,
      keys: keysOf(all, all.length),
    });
    return guessedKey(
      ours.map((index, at) => column(index, names[index], texts[at])),
      theirs.slice(0, MOST_KEY_COLUMNS).map((name, at) => column(at, name, cells[at])),
      file,
    );
  }
  const key = options.on === undefined ? await guess() : namedKey(options.on, names, theirs, file);
  keys.used = [names[key[0]], theirs[key[1]]];
  return key;
}

function rowsByKey({ file, cells, layout, scan, numbering }: SecondTable, column: number) {
  const rows = new Map<string, number>();
  keysOf(cells[column], scan.profile.rows).forEach((key, row) => {
    const earlier = rows.get(key);
    if (earlier !== undefined) {
      const places = placesOf([earlier, row], scan.blocks, numbering);
      const params = { file, column: layout.names[column], key: excerpt(key), places };
      throw new ProblemError('repeatedKey', params);
    }
    if (key) rows.set(key, row);
  });
  return rows;
}
