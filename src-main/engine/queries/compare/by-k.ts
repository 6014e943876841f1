import type { ByK } from '#shared/protocol/questions/compare';

/** `valueAt` is given the place of each k in the list. */
export function byK<Value>(ks: readonly number[], valueAt: (at: number) => Value): ByK<Value> {
  return Object.fromEntries(ks.map((k, at) => [k, valueAt(at)]));
}
