/**
 * Where a key moves a position between 1 and `last`, or null for a key that does not.
 * Up is more on a slider, but earlier in a list.
 */
export function stepByKey(key: string, position: number, last: number, kind: 'slider' | 'list') {
  const up = kind === 'slider' ? 1 : -1;
  const steps: Record<string, number | undefined> = {
    ArrowUp: up,
    ArrowDown: -up,
    PageUp: 10 * up,
    PageDown: -10 * up,
    Home: -Infinity,
    End: Infinity,
    ...(kind === 'slider' && { ArrowLeft: -1, ArrowRight: 1 }),
  };
  const step = steps[key];
  return step === undefined ? null : Math.min(Math.max(position + step, 1), last);
}
