import { ProblemError } from '#shared/messages/problem';
import { guessRoles } from '#shared/table/detect/guess-roles';
import { describesValue } from '#shared/table/detect/shape/long-table';
import { LIMITS } from '#shared/table/limits';
import { infoNote, warningNote, type Remedy } from '#shared/table/note';
import { excerpt } from '#shared/table/parse/sightings';
import { Coded, describesNames, splitterAmong, widen } from '#shared/table/reshape/widen';
import type { DecimalMark } from '#shared/table/settings';
import { gridLine } from '#engine/io/formats/grid-text';
import type { Scanned } from '#engine/io/read/scan-rows';
import type { Reading } from '#engine/io/source/reading';
import { cellsOf, placesOf } from './cells';
import { rewrite } from './rewrite';
import { columnsNamed } from './shape-of';

/** A long table is held whole. */
const MOST_LONG = { rows: 10_000_000, cells: 60_000_000 };

/** Makes a column of each name, and a row of each combination of the other columns. */
export async function pivot(
  reading: Reading,
  scanned: Scanned,
  pair: [string, string],
  chosen: string[] | undefined,
): Promise<Scanned & { annotations: string[]; identifiers: number }> {
  const { layout, scan, numbering } = scanned;
  const [namesAt, valuesAt] = columnsNamed(pair, layout);
  const about = { names: layout.names[namesAt], values: layout.names[valuesAt] };
  if (namesAt === valuesAt) throw new ProblemError('pivotOnOneColumn', about);
  if (scan.profile.numbers.count[valuesAt] === 0) throw new ProblemError('noValuesToPivot', about);
  // The values stay codes, where the file has a word for each.
  layout.format.valueLabels?.delete(valuesAt);
  const columns = guessRoles(layout, scan.profile, reading.options);
  const others = [...columns.keys()].filter(
    (at) => at !== namesAt && at !== valuesAt && columns[at].content !== 'empty',
  );
  const { names, values, coded, sources } = await hold(reading, scanned, namesAt, valuesAt, others);

  const isAnnotation = (at: number, place: number) =>
    scan.profile.countsFrom[at] >= 0 ||
    describesValue(layout.names[at]) ||
    describesNames(coded[place], names);
  const left = chosen ? columnsNamed(chosen, layout) : others.filter(isAnnotation);
  const annotations = left.map((at) => layout.names[at]);
  const identifiers = coded.filter((_, place) => !left.includes(others[place]));
  const nameOf = (column: Coded) => layout.names[others[coded.indexOf(column)]];
  if (identifiers.length === 0) throw new ProblemError('nothingIdentifiesRows', about);
  const identityOf = (row: number) => identifiers.map(({ codes, texts }) => texts[codes[row]]);

  const { members, repeat } = widen(names, identifiers);
  if (repeat) {
    throw new ProblemError('repeatedPair', {
      name: excerpt(names.texts[names.codes[repeat[0]]]),
      row: excerpt(identityOf(repeat[0]).join(', ')),
      places: placesOf(
        repeat.map((row) => sources[row]),
        scan.blocks,
        numbering,
      ),
    });
  }
  const size = { rows: members.length, count: names.texts.length };
  const gaps = size.rows * size.count - values.length;
  if (size.rows * size.count > LIMITS.cellsHeldWhole)
    throw new ProblemError('pivotTooLarge', { ...size, limit: LIMITS.cellsHeldWhole });

  const header = identifiers.map(nameOf);
  reading.notes.push(infoNote('pivoted', { ...about, ...size, gaps, identifiers: header }));
  if (annotations.length > 0 && !chosen) {
    const params = { count: annotations.length, columns: annotations };
    const remedy = { label: 'identifyRows', reading: { annotations: [] } } satisfies Remedy;
    reading.notes.push(infoNote('leftOutOfPivot', params, remedy));
  }
  const splitter = gaps > 0 && splitterAmong(names, identifiers);
  if (splitter) {
    const column = nameOf(splitter);
    const change = { annotations: [...annotations, column] };
    reading.notes.push(
      warningNote('splitsRows', { column }, { label: 'leaveColumnOut', reading: change }),
    );
  }

  function* lines() {
    yield gridLine([...header, ...names.texts]);
    for (const rows of members) {
      const cells = new Array<string>(size.count).fill('');
      for (const row of rows) cells[names.codes[row]] = values[row];
      yield gridLine([...identityOf(rows[0]), ...cells]);
    }
  }
  // The long column has settled the mark for all that are made of it.
  reading.options.decimal = scan.blocks[0].format.decimalMarks[valuesAt] as DecimalMark;
  const wide = await rewrite(reading, lines(), { headerRow: 1, firstRow: 2, hasRowNames: false });
  return {
    ...wide,
    numbering: { unit: 'row', offset: -1 },
    annotations,
    identifiers: header.length,
  };
}

async function hold(
  { work }: Reading,
  { scan }: Scanned,
  namesAt: number,
  valuesAt: number,
  others: number[],
) {
  const { rows } = scan.profile;
  if (rows > MOST_LONG.rows || rows * (others.length + 2) > MOST_LONG.cells)
    throw new ProblemError('tooLongToPivot', MOST_LONG);
  const [names, coded] = [new Coded(), others.map(() => new Coded())];
  const values: string[] = [];
  /** The file's row of each that is held. */
  const sources: number[] = [];
  const wanted = [namesAt, valuesAt, ...others];
  for await (const [[name, value, ...rest], block] of cellsOf(scan.blocks, wanted, work)) {
    for (let row = 0; row < block.rows; row++) {
      // A row that is ragged or bare has a note already.
      if (!name[row] && !value[row]) continue;
      names.add(name[row]);
      values.push(value[row] ?? '');
      sources.push(block.firstRow + row);
      coded.forEach((column, at) => column.add(rest[at][row]));
    }
    if (names.texts.length + others.length > LIMITS.columns)
      throw new ProblemError('tooManyNamesToPivot', { limit: LIMITS.columns });
  }
  return { names, values, coded, sources };
}
