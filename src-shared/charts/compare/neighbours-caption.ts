import { FEWEST_ROWS_FOR_NEIGHBOURS } from '#shared/diagnose/compare/neighbours';
import { say } from '#shared/messages/say';

/** What "neighbours kept" means, where `count` of the `total` fitted rows were searched. */
export function neighboursCaption(count: number, total: number): string {
  if (total < FEWEST_ROWS_FOR_NEIGHBOURS)
    return say('compare.neighbours.tooFew', { count: FEWEST_ROWS_FOR_NEIGHBOURS });
  const key = count < total ? 'compare.neighbours.sampled' : 'compare.neighbours.all';
  return say(key, { count, total });
}
