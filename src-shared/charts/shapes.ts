/** Corners as x, y, x, y…, around about the same area as the circle of radius 1. */
const CORNERS = {
  triangle: [0, -1.35, 1.25, 0.9, -1.25, 0.9],
  square: [-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88],
  diamond: [0, -1.3, 1.15, 0, 0, 1.3, -1.15, 0],
  plus: fourTimesRound([-0.4, -1.2, 0.4, -1.2, 0.4, -0.4]),
  wedge: [0, 1.35, 1.25, -0.9, -1.25, -0.9],
  cross: fourTimesRound([0, -0.55, 0.6, -1.15, 1.15, -0.6]),
};

export type Shape = 'circle' | keyof typeof CORNERS | 'ring';

/** The ring is kept for rows that are held out, or belong to no named group. */
export const GROUP_SHAPES = ['circle', ...Object.keys(CORNERS)] as Shape[];

/** An SVG path around the current point, so that a move before it puts it anywhere. */
export function shapePath(shape: Shape, radius: number): string {
  const scaled = (length: number) => Number((length * radius).toFixed(2));
  const round = (size: number, sweep: number) => {
    const r = scaled(size);
    return `a${r} ${r} 0 1 ${sweep} ${2 * r} 0a${r} ${r} 0 1 ${sweep} ${-2 * r} 0z`;
  };
  const disc = `m${scaled(-1)} 0${round(1, 0)}`;
  if (shape === 'circle') return disc;
  if (shape === 'ring') return `${disc}m${scaled(0.45)} 0${round(0.55, 1)}`;
  const steps = CORNERS[shape].map((at, i, all) => scaled(at - (all[i - 2] ?? 0)));
  return `m${steps.join(' ').replaceAll(' -', '-')}z`;
}

function fourTimesRound(arm: number[]): number[] {
  const turned = arm.map((_, i) => (i % 2 === 0 ? -arm[i + 1] : arm[i - 1]));
  const half = [...arm, ...turned];
  return [...half, ...half.map((at) => -at)];
}
