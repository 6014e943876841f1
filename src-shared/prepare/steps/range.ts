import * as v from 'valibot';
import { ProblemError } from '#shared/messages/problem';
import { axisFrom } from './axis-from';
import { choosingStep } from './choosing-step';
import { namesOfFeatures } from './feature';
import type { Step } from './step';

const end = v.optional(v.pipe(v.number(), v.finite()));

/** Keeps the features whose names lie in this range of the axis. A name without a number does not. */
export const range: Step<{ from?: number; to?: number }, 'kept'> = {
  ...choosingStep<{ from?: number; to?: number }>(
    { from: end, to: end },
    ({ features }, { from, to }) => {
      const numbered = namesOfFeatures(features).filter((name) => /\d/.test(name));
      const axis = numbered.length > 0 && axisFrom(numbered);
      if (!axis) throw new ProblemError('noAxis', { columns: namesOfFeatures(features) });
      // Wavenumbers run downwards, and their ranges are often given so.
      const ends = [from ?? -Infinity, to ?? Infinity];
      const [least, most] = [Math.min(...ends), Math.max(...ends)];
      const inside = new Set(numbered.filter((_, at) => axis[at] >= least && axis[at] <= most));
      return features.map(({ name }) => inside.has(name));
    },
  ),
  isSieve: true,
};
