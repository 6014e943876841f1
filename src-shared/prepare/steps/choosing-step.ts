import { picker } from '#shared/numeric/picker';
import type { Evidence, Learned, Step } from './step';

const keeps = ({ kept }: Learned<'kept'>) => [...kept.keys()].filter((feature) => kept[feature]);

/** Makes a step that keeps some of the features, in their order, and leaves their values alone. */
export const choosingStep = <Options>(
  options: Step<Options>['options'],
  choose: (evidence: Evidence, options: Options) => Promise<boolean[]> | boolean[],
): Step<Options, 'kept'> => ({
  options,
  mixes: 'a row',
  learns: {
    keys: ['kept'],
    from: async (...given) => ({ kept: (await choose(...given)).map(Number) }),
  },
  keeps,
  apply: (rows, _options, learned) => picker()(rows, keeps(learned)),
});
