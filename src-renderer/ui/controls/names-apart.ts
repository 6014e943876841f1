import { shortNames } from '#shared/charts/short-names';
import { cutAtEnd, FONT_SIZE } from '#shared/charts/text-width';

/**
 * For names that the page cuts at their ends, to `room` pixels in a font of this size. Those that
 * would then read the same are shortened another way, and the rest are left to the page.
 */
export function namesApart(names: string[], room: number, fontSize: number) {
  if (room <= 0) return (name: string) => name;
  const scaled = (room * FONT_SIZE) / fontSize;
  const short = shortNames(names, scaled, cutAtEnd);
  return (name: string) => (short(name) === cutAtEnd(name, scaled) ? name : short(name));
}
