import type { Size } from '#shared/charts/layout';
import { MM_PER } from '#shared/protocol/figure-styles';

/** More would take gigabytes to draw and to pack. */
export const MOST_PIXELS = 100_000_000;

/** After the signature and the IHDR chunk, which always come first. */
const HEADER_LENGTH = 33;

export function pixelsOf(page: Size, dpi: number): Size {
  const [width, height] = [page.width, page.height].map((mm) => Math.round((mm / MM_PER.in) * dpi));
  return { width, height };
}

/** Adds the pHYs chunk, from which other programs take the size on paper. A canvas writes none. */
export function withDpi(png: Uint8Array, dpi: number): Uint8Array<ArrayBuffer> {
  const perMetre = Math.round((dpi / MM_PER.in) * 1000);
  const isInMetres = 1;
  const name = [...'pHYs'].map((letter) => letter.charCodeAt(0));
  const content = [...name, ...fourBytes(perMetre), ...fourBytes(perMetre), isInMetres];
  const chunk = [
    ...fourBytes(content.length - name.length),
    ...content,
    ...fourBytes(crc32(content)),
  ];
  const whole = new Uint8Array(png.length + chunk.length);
  whole.set(png.subarray(0, HEADER_LENGTH));
  whole.set(chunk, HEADER_LENGTH);
  whole.set(png.subarray(HEADER_LENGTH), HEADER_LENGTH + chunk.length);
  return whole;
}

const fourBytes = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function crc32(bytes: number[]): number {
  let rest = ~0;
  for (const byte of bytes) {
    rest ^= byte;
    for (let bit = 0; bit < 8; bit++) rest = (rest >>> 1) ^ (rest & 1 ? 0xedb88320 : 0);
  }
  return ~rest;
}
