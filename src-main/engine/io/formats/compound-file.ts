// The container of Office files from before 2007: a small file system, with chains of sectors.
// SheetJS's reader of it never ends where a damaged chain or directory runs in a circle.

const HEADER = { sectorShift: 30, tableCount: 44, directory: 48, miniTable: 60, moreTables: 68 };
const FIRST_TABLES = { start: 76, end: 512 };
const ENTRY = { bytes: 128, nameLength: 64, left: 68, right: 72, child: 76, start: 116, size: 120 };
const MINI = { sectorBytes: 64, below: 4096 };

const numbersIn = (bytes: Buffer) =>
  Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readInt32LE(4 * at));

function chained(
  bytes: Buffer,
  sectorBytes: number,
  first: number,
  next: (sector: number) => number,
) {
  const sectors = new Set<number>();
  for (let sector = first; sector >= 0; sector = next(sector)) {
    if (sectors.has(sector) || sector * sectorBytes >= bytes.length)
      throw new Error('a chain of sectors is broken');
    sectors.add(sector);
  }
  return [...sectors].map((sector) =>
    bytes.subarray(sector * sectorBytes, (sector + 1) * sectorBytes),
  );
}

/** The streams at the top of the file, by their names in lower case. */
export function compoundStreams(file: Buffer): Map<string, () => Buffer> {
  const header = (field: keyof typeof HEADER) => file.readInt32LE(HEADER[field]);
  const size = file[HEADER.sectorShift] === 12 ? 4096 : 512;
  const body = file.subarray(size);
  const more = chained(body, size, header('moreTables') || -1, (sector) =>
    body.readInt32LE((sector + 1) * size - 4),
  );
  const tables = [
    file.subarray(FIRST_TABLES.start, FIRST_TABLES.end),
    ...more.map((one) => one.subarray(0, -4)),
  ]
    .flatMap(numbersIn)
    .slice(0, Math.min(header('tableCount'), Math.ceil(body.length / size)));
  const table = tables.flatMap((at) => numbersIn(body.subarray(at * size, (at + 1) * size)));
  const stream = (first: number) => Buffer.concat(chained(body, size, first, (at) => table[at]));

  const directory = stream(header('directory'));
  const field = (entry: number, name: keyof typeof ENTRY) =>
    directory.readInt32LE(entry * ENTRY.bytes + ENTRY[name]);
  function contentOf(entry: number): Buffer {
    const [first, length] = [field(entry, 'start'), field(entry, 'size')];
    if (length >= MINI.below) return stream(first).subarray(0, length);
    const miniTable = numbersIn(stream(header('miniTable')));
    const parts = chained(
      stream(field(0, 'start')),
      MINI.sectorBytes,
      first,
      (at) => miniTable[at],
    );
    return Buffer.concat(parts).subarray(0, length);
  }

  const streams = new Map<string, () => Buffer>();
  const entries = new Set([field(0, 'child')]);
  for (const entry of entries) {
    if (entry < 0) continue;
    entries.add(field(entry, 'left')).add(field(entry, 'right'));
    const start = entry * ENTRY.bytes;
    const name = directory.toString('utf16le', start, start + ENTRY.nameLength).split('\0')[0];
    streams.set(name.toLowerCase(), () => contentOf(entry));
  }
  return streams;
}
