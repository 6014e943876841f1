import type { Box } from '#shared/charts/layout';
import { shortNames } from '#shared/charts/short-names';
import { LINE_HEIGHT, textWidth } from '#shared/charts/text-width';
import { clamp } from '#shared/numeric/clamp';
import { boxAround, Boxes } from './boxes';
import { at, isInside, type Point, type TextMark } from './marks';

const LONGEST_TEXT = 150;
/** How much further out a name may go, with a line back to its point. */
const LEADS = [0, 10, 20, 32];
const RETRIES = { most: 4, mostLeft: 4 };

/** Where a text may lie from its point: each of x and y is −1, 0 or 1. */
export type Side = readonly [x: number, y: number];

type Spot = Point & { gap: number };
type Look = Pick<TextMark, 'colour' | 'halo'>;
type PointName = { text: string; spot: Spot; look: Look; rank: number };
type Place = { across: number; box: Box };

/** Gives out the room in a plot, first come first served, so that no two texts overlap. */
export class Labels {
  readonly texts: TextMark[] = [];
  /** A path of the lines from points to names that stand off. */
  leaders = '';
  /** How many names found no room. */
  missed = 0;
  /** The points and tips that have a name. No point's name covers one, and other texts only if they must. */
  readonly named = new Boxes();
  /** Other points, and lines. The name of a point or a line covers these only if it must. */
  readonly unnamed = new Boxes();
  private readonly wanted: PointName[] = [];
  private readonly taken = new Boxes();
  private readonly short: (name: string) => string;

  constructor(
    private readonly plot: Box,
    names: string[],
  ) {
    this.short = shortNames(names, Math.min(LONGEST_TEXT, (plot.right - plot.left) / 2));
  }

  reserve(box: Box): void {
    this.taken.add(box);
  }

  isFree(box: Box): boolean {
    return !this.taken.touch(box);
  }

  /** Writes on the first of the sides that has room, and tells whether one had. */
  write(whole: string | undefined, spot: Spot, sides: readonly Side[], look: Look): boolean {
    if (!whole) return false;
    const text = this.short(whole);
    const places = sides
      .map((side) => this.placeAt(textWidth(text), spot, side))
      .filter(({ box }) => this.hasRoom(box));
    if (places.length === 0) return false;
    this.put(text, places.find(({ box }) => !this.named.touch(box)) ?? places[0], look);
    return true;
  }

  /** Writes at the first of the spots that has room. */
  writeAlong(whole: string, spots: Spot[], side: Side, look: Look): void {
    const text = this.short(whole);
    const places = spots
      .map((spot) => this.placeAt(textWidth(text), spot, side))
      .filter(({ box }) => this.hasRoom(box));
    const place = places.find(({ box }) => !this.unnamed.touch(box)) ?? places.at(0);
    if (place) this.put(text, place, look);
  }

  /** Asks for a point's name, which `writePointNames` writes once all are known. */
  namePoint(name: string | undefined, spot: Spot, look: Look): void {
    if (name) this.wanted.push({ text: this.short(name), spot, look, rank: this.wanted.length });
  }

  /**
   * Each goes beside its point, or else further out at the end of a line. Where a few are left
   * over, they are tried again with the first choice, which holds if it makes room for all.
   */
  writePointNames(): void {
    const first = this.arranged(this.wanted);
    let last = first;
    for (let tries = 0; tries < RETRIES.most; tries++) {
      if (last.left.length === 0 || last.left.length > RETRIES.mostLeft) break;
      last = this.arranged([...last.left, ...last.placed]);
    }
    const { placed, left } = last.left.length === 0 ? last : first;
    this.missed += left.length;
    for (const { text, place, look } of placed.sort((a, b) => a.rank - b.rank)) {
      this.put(text, place, look);
      this.leaders += place.leader?.d ?? '';
    }
  }

  private arranged(names: PointName[]) {
    const used = new Boxes();
    const left: PointName[] = [];
    const placed = names.flatMap((name) => {
      const place = this.bestPlace(textWidth(name.text), name.spot, used);
      if (!place) left.push(name);
      for (const box of [place?.box, place?.leader?.box]) if (box) used.add(box);
      return place ? { ...name, place } : [];
    });
    return { placed, left };
  }

  private bestPlace(width: number, spot: Spot, used: Boxes) {
    const isClear = (box: Box) => !this.named.touch(box) && !used.touch(box) && this.hasRoom(box);
    let covering;
    for (const lead of LEADS) {
      for (const side of ALL_SIDES) {
        const place = this.placeAt(width, { ...spot, gap: spot.gap + lead }, side);
        if (!isClear(place.box)) continue;
        const leader = lead > 0 ? leaderFrom(spot, side, lead) : null;
        if (leader && !isClear(leader.box)) continue;
        if (!this.unnamed.touch(place.box)) return { ...place, leader };
        covering ??= { ...place, leader };
      }
    }
    return covering;
  }

  private placeAt(width: number, { x, y, gap }: Spot, [across, down]: Side): Place {
    const [halfWidth, halfHeight] = [width / 2 + 1, (LINE_HEIGHT - 1) / 2];
    const reach = across && down ? gap * Math.SQRT1_2 : gap;
    const middle = across
      ? x + across * (reach + halfWidth)
      : clamp(x, this.plot.left + halfWidth, this.plot.right - halfWidth);
    return {
      across,
      box: boxAround(middle, y + down * (reach + halfHeight), halfWidth, halfHeight),
    };
  }

  private hasRoom(box: Box): boolean {
    const { plot } = this;
    return (
      isInside(plot, box.left, box.top) && isInside(plot, box.right, box.bottom) && this.isFree(box)
    );
  }

  private put(text: string, { across, box }: Place, look: Look): void {
    this.reserve(box);
    // Held by the end nearest its point, since its width is only an estimate.
    const anchor = (['end', 'middle', 'start'] as const)[across + 1];
    const x = [box.right - 1, (box.left + box.right) / 2, box.left + 1][across + 1];
    this.texts.push({ kind: 'text', text, x, y: (box.top + box.bottom) / 2, anchor, ...look });
  }
}

function leaderFrom({ x, y, gap }: Spot, side: Side, length: number) {
  const [across, down] = side.map((way) => way / Math.hypot(...side));
  const along = (far: number) => ({ x: x + across * far, y: y + down * far });
  const [start, middle, end] = [gap - 2, gap + length / 2, gap + length].map(along);
  const box = boxAround(middle.x, middle.y, Math.abs(end.x - middle.x), Math.abs(end.y - middle.y));
  return { box, d: `M${at(start.x, start.y)}L${at(end.x, end.y)}` };
}

// prettier-ignore
const ALL_SIDES: readonly Side[] = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]];

/** All sides, with those first that lie most nearly in this direction. */
export function sidesTowards(x: number, y: number): Side[] {
  const agreement = ([across, down]: Side) => (across * x + down * y) / Math.hypot(across, down);
  return [...ALL_SIDES].sort((a, b) => agreement(b) - agreement(a));
}
