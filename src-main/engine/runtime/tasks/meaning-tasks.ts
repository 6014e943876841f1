import { varimax } from '#shared/decompose/varimax';
import { adequacySums } from '#shared/diagnose/adequacy/adequacy';
import type { Matrix } from '#shared/numeric/matrix';

export const componentsTasks = {
  varimax: ({ loadings }: { loadings: Matrix }) => varimax(loadings),

  adequacy: ({ correlations }: { correlations: Matrix }) => ({ sums: adequacySums(correlations) }),
};
