import { LIMITS } from '#shared/table/limits';
import { readRange, type ByteSource } from '#engine/runtime/blocks/byte-source';
import type { Work } from '#engine/runtime/work';

const CHUNK_BYTES = 2 ** 20;

function halfAt(view: DataView, at: number, isLittle: boolean): number {
  const bits = view.getUint16(at, isLittle);
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}

type NumberReader = (view: DataView, at: number, isLittle: boolean) => number | bigint;

/** By NumPy's names: a kind, and a count of bytes. */
export const NUMBER_TYPES: Record<string, NumberReader> = {
  b1: (view, at) => view.getUint8(at),
  u1: (view, at) => view.getUint8(at),
  u2: (view, at, isLittle) => view.getUint16(at, isLittle),
  u4: (view, at, isLittle) => view.getUint32(at, isLittle),
  u8: (view, at, isLittle) => view.getBigUint64(at, isLittle),
  i1: (view, at) => view.getInt8(at),
  i2: (view, at, isLittle) => view.getInt16(at, isLittle),
  i4: (view, at, isLittle) => view.getInt32(at, isLittle),
  i8: (view, at, isLittle) => view.getBigInt64(at, isLittle),
  f2: halfAt,
  f4: (view, at, isLittle) => view.getFloat32(at, isLittle),
  f8: (view, at, isLittle) => view.getFloat64(at, isLittle),
};

export const sizeOf = (type: string) => Number(type.slice(1));
export const viewOf = (bytes: Buffer) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Tells the progress only if it is given the work. */
export function* chunksFrom(source: ByteSource, start: number, work?: Work): Generator<Buffer> {
  for (let at = start; at < source.size; at += CHUNK_BYTES) {
    work?.report('unpacking', at / source.size);
    yield readRange(source, at, at + CHUNK_BYTES);
  }
}

/** Reads binary fields one after another. It allocates only what is there, whatever is declared. */
export class Cursor {
  /** The count of bytes that have been taken. */
  position = 0;
  private held: Buffer = Buffer.alloc(0);
  private view = viewOf(this.held);
  private at = 0;

  constructor(
    private readonly chunks: Iterator<Buffer, unknown>,
    public isLittle = true,
  ) {}

  has(count: number): boolean {
    let length = this.held.length - this.at;
    if (length >= count) return true;
    const parts = [this.held.subarray(this.at)];
    while (length < count) {
      const next = this.chunks.next();
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    this.held = Buffer.concat(parts);
    this.view = viewOf(this.held);
    this.at = 0;
    return length >= count;
  }

  /** A view, which stays valid. */
  bytes(count: number): Buffer {
    const start = this.advance(count);
    return this.held.subarray(start, start + count);
  }

  number(type: string): number {
    const start = this.advance(sizeOf(type));
    return Number(NUMBER_TYPES[type](this.view, start, this.isLittle));
  }

  /** A count too large for the file ends with the file. */
  list<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** Takes this text if it comes next. */
  takes(text: string): boolean {
    const { length } = text;
    const isNext =
      this.has(length) && this.held.toString('latin1', this.at, this.at + length) === text;
    if (isNext) this.advance(length);
    return isNext;
  }

  private advance(count: number): number {
    if (!(count >= 0 && count <= LIMITS.rowBytes)) throw new Error(`a field of ${count} bytes`);
    if (!this.has(count)) throw new Error('it ends too soon');
    this.position += count;
    return (this.at += count) - count;
  }
}
