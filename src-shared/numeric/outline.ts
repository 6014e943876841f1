/** The corners of a box or lasso, in a plot's own units. The last is joined to the first. */
export type Outline = { x: number; y: number }[];

export const MOST_CORNERS = 300;

/** By the even–odd rule. NaN lies outside. */
export function insideTest(outline: Outline): (x: number, y: number) => boolean {
  const xs = Float64Array.from(outline, ({ x }) => x);
  const ys = Float64Array.from(outline, ({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  return (x, y) => {
    if (!(x >= left && x <= right && y >= bottom && y <= top)) return false;
    let isInside = false;
    for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
      if (ys[i] > y === ys[j] > y) continue;
      if (x < xs[i] + ((xs[j] - xs[i]) * (y - ys[i])) / (ys[j] - ys[i])) isInside = !isInside;
    }
    return isInside;
  };
}
