import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import type { Cells } from '#shared/table/write/encode-rows';

/** A row group is all that is held. Many small ones would swell the footer, which is held too. */
const LEAST_IN_GROUP = { cells: 500_000, rows: 1000 };

/** The first `labelCount` columns are text and the others doubles. A gap is null. */
export async function* parquetChunks(
  header: string[],
  labelCount: number,
  parts: AsyncIterable<Cells>,
): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const file = new ParquetWriter({
    writer,
    schema: [
      { name: 'root', num_children: header.length },
      ...header.map((name, column) => ({
        name,
        repetition_type: 'OPTIONAL' as const,
        ...(column < labelCount
          ? ({ type: 'BYTE_ARRAY', converted_type: 'UTF8' } as const)
          : ({ type: 'DOUBLE' } as const)),
      })),
    ],
  });
  function written(): Uint8Array {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  }
  for await (const columns of rowGroups(header.length, parts)) {
    const columnData = header.map((name, column) => ({ name, data: columns[column] }));
    await file.write({ columnData, rowGroupSize: columns[0].length });
    yield written();
  }
  await file.finish();
  yield written();
}

async function* rowGroups(width: number, parts: AsyncIterable<Cells>) {
  const least = Math.max(LEAST_IN_GROUP.rows, LEAST_IN_GROUP.cells / width);
  const empty = () => Array.from({ length: width }, (): (string | number | null)[] => []);
  let group = empty();
  for await (const { labels, numbers } of parts) {
    for (let row = 0, at = 0; row < numbers.rows; row++) {
      let column = 0;
      for (const texts of labels) group[column++].push(texts[row] ?? null);
      while (column < width) {
        const value = numbers.values[at++];
        group[column++].push(Number.isNaN(value) ? null : value);
      }
      if (group[0].length < least) continue;
      yield group;
      group = empty();
    }
  }
  if (group[0].length > 0) yield group;
}
