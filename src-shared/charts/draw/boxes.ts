import type { Box } from '#shared/charts/layout';

const SQUARE = 32;
/** More squares than lie across any plot. */
const STRIDE = 1024;

export function boxAround(x: number, y: number, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
}

/** Boxes by the squares of a grid that they lie in, so that thousands of names can be tried quickly. */
export class Boxes {
  private readonly squares = new Map<number, Box[]>();

  add(box: Box): void {
    for (const square of squaresOf(box)) {
      if (!this.squares.get(square)?.push(box)) this.squares.set(square, [box]);
    }
  }

  touch(box: Box): boolean {
    const touches = ({ left, top, right, bottom }: Box) =>
      box.left < right && left < box.right && box.top < bottom && top < box.bottom;
    return squaresOf(box).some((square) => this.squares.get(square)?.some(touches));
  }
}

function squaresOf({ left, top, right, bottom }: Box): number[] {
  const squares = [];
  for (let row = Math.floor(top / SQUARE); row * SQUARE <= bottom; row++) {
    for (let column = Math.floor(left / SQUARE); column * SQUARE <= right; column++)
      squares.push(row * STRIDE + column);
  }
  return squares;
}
