import type { Random } from './random';

/** Fills with standard normal values, by Marsaglia's polar method. */
export function fillNormal(target: Float64Array, random: Random): void {
  for (let at = 0; at < target.length;) {
    const x = 2 * random() - 1;
    const y = 2 * random() - 1;
    const square = x * x + y * y;
    if (square >= 1 || square === 0) continue;
    const stretch = Math.sqrt((-2 * Math.log(square)) / square);
    target[at++] = x * stretch;
    if (at < target.length) target[at++] = y * stretch;
  }
}

/** Twice a gamma value, by the method of Marsaglia and Tsang, which accepts 19 tries in 20. */
export function drawChiSquared(df: number, random: Random): number {
  const normal = new Float64Array(1);
  const d = df / 2 - 1 / 3;
  for (;;) {
    fillNormal(normal, random);
    const [x] = normal;
    if (df === 1) return x * x;
    const v = (1 + x / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(random()) < (x * x) / 2 + d * (1 - v + Math.log(v))) return 2 * d * v;
  }
}
