import type { Matrix } from '../../../src-shared/linalg/matrix';
import { adequacySums } from '../../../src-shared/pca/adequacy';
import { varimax } from '../../../src-shared/pca/varimax';

export const componentsTasks = {
  varimax: ({ loadings }: { loadings: Matrix }) => varimax(loadings),

  adequacy: ({ correlations }: { correlations: Matrix }) => ({ sums: adequacySums(correlations) }),
};
