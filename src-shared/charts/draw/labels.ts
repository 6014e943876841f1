import type { Box } from '#shared/charts/layout';
import { shortNames } from '#shared/charts/short-names';
import { LINE_HEIGHT, textWidth } from '#shared/charts/text-width';
import { clamp } from '#shared/numeric/clamp';
import { isInside, type TextMark } from './marks';

const LONGEST_TEXT = 150;
/** Far more than a plot has room for. Trying every row's name would slow a zoom. */
const MOST_TRIES = 1000;
const MOST_SPARED = 200;

/** Where a text may lie from its point: each of x and y is −1, 0 or 1. */
export type Side = readonly [x: number, y: number];

/** Gives out the room in a plot, first come first served, so that no two texts overlap. */
export class Labels {
  readonly texts: TextMark[] = [];
  private readonly taken: Box[] = [];
  private readonly spared: Box[] = [];
  private tries = 0;

  private readonly short: (name: string) => string;

  constructor(
    private readonly plot: Box,
    names: string[],
  ) {
    this.short = shortNames(names, Math.min(LONGEST_TEXT, (plot.right - plot.left) / 2));
  }

  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** A text covers this point only if it has nowhere else to go. */
  spare(x: number, y: number, radius: number): void {
    if (this.spared.length < MOST_SPARED) this.spared.push(boxAround(x, y, radius));
  }

  isFree(box: Box): boolean {
    return !touches(box, this.taken);
  }

  /** Writes on the first of the sides that has room, and tells whether one had. */
  write(
    whole: string | undefined,
    { x, y, gap }: { x: number; y: number; gap: number },
    sides: readonly Side[],
    look: Pick<TextMark, 'colour' | 'halo'>,
  ): boolean {
    if (!whole || this.tries++ > MOST_TRIES) return false;
    const { plot } = this;
    const text = this.short(whole);
    const [halfWidth, halfHeight] = [textWidth(text) / 2 + 1, (LINE_HEIGHT - 1) / 2];
    const places = sides
      .map(([across, down]) => {
        const reach = across && down ? gap * Math.SQRT1_2 : gap;
        const middle = across
          ? x + across * (reach + halfWidth)
          : clamp(x, plot.left + halfWidth, plot.right - halfWidth);
        const box = boxAround(middle, y + down * (reach + halfHeight), halfWidth, halfHeight);
        return { across, middle, box };
      })
      .filter(
        ({ box }) => isInside(plot, box.left, box.top) && isInside(plot, box.right, box.bottom),
      )
      .filter(({ box }) => this.isFree(box));
    if (places.length === 0) return false;
    const { across, middle, box } =
      places.find(({ box }) => !touches(box, this.spared)) ?? places[0];
    this.reserve(box);
    // Held by the end nearest its point, since its width is only an estimate.
    const anchor = (['end', 'middle', 'start'] as const)[across + 1];
    const held = { x: middle - across * (halfWidth - 1), y: box.top + halfHeight };
    this.texts.push({ kind: 'text', text, ...held, anchor, ...look });
    return true;
  }
}

export function boxAround(x: number, y: number, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

function touches(box: Box, others: Box[]): boolean {
  return others.some(
    ({ left, top, right, bottom }) =>
      box.left < right && left < box.right && box.top < bottom && top < box.bottom,
  );
}

// prettier-ignore
export const ALL_SIDES: readonly Side[] = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]];

/** All sides, with those first that lie most nearly in this direction. */
export function sidesTowards(x: number, y: number): Side[] {
  const agreement = ([across, down]: Side) => (across * x + down * y) / Math.hypot(across, down);
  return [...ALL_SIDES].sort((a, b) => agreement(b) - agreement(a));
}
