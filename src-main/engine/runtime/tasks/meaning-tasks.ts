import { varimax } from '#shared/decompose/varimax';
import { adequacySums } from '#shared/diagnose/adequacy/adequacy';
import type { Matrix } from '#shared/numeric/matrix';

export const meaningTasks = {
  varimax: ({ loadings }: { loadings: Matrix }) => varimax(loadings),

  adequacy: ({ correlations }: { correlations: Matrix }) => ({ sums: adequacySums(correlations) }),
};
