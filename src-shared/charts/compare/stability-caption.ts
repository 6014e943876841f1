import { rowsToSplit } from '#shared/diagnose/compare/stability';
import type { Shape } from '#shared/diagnose/rules/rule';
import { joinSentences, say } from '#shared/messages/say';

/** What "stability" means for a fit of this shape, and whether it rests on a sample. */
export function stabilityCaption(shape: Shape): string {
  const [count, total] = [rowsToSplit(shape), shape.rows];
  return joinSentences([
    say('compare.stability.about'),
    count < total && say('compare.stability.sampled', { count, total }),
  ]);
}
