// How laboratories write that a value is too small to measure.

const WITHOUT_LIMIT =
  /^(?:[<＜]\s*(?:l?lo[dqr]|[mi]?dl|[mp]?[qr]l|l[dq]|[nb]w?g|检出限)|b\.?d\.?l\.?|bl?o?q|blo?d|n\.d\.?|nd|not detected|未检出)$/i;

/** What follows the sign of `<0.5`. Half of a negative limit would lie above it. */
export const limitIn = (text: string): string | undefined =>
  /^(?:<=?|[＜≤])\s*([\d.,].*)$/.exec(text)?.[1];

/** Such as `<LOD` or `n.d.` */
export const isBelowUnknownLimit = (text: string): boolean => WITHOUT_LIMIT.test(text);
