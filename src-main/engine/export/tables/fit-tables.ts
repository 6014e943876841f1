// The tables that have no row for each row of the data. Programs read their headings, so no
// language changes them.
import { loadingsOf, rotatedOf, shareOf } from '#shared/decompose/basis';
import { componentName } from '#shared/decompose/component-name';
import { firstComponents } from '#shared/decompose/project';
import { shownScoreKind, type Reduction } from '#shared/decompose/settings';
import { SUMMARY_ITEMS } from '#shared/diagnose/output/result-tables';
import { rowOf, type Matrix } from '#shared/numeric/matrix';
import type { MatrixKind } from '#shared/protocol/questions/meaning';
import type { Analysis } from '#engine/fit/analyse';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { featureMatrix } from '#engine/queries/meaning/feature-matrix';
import { featureNames } from '#engine/queries/meaning/weights';
import { extraColumnsOf } from '#engine/queries/rows/extra-columns';
import type { Work } from '#engine/runtime/work';
import type { Columns } from './by-column';

type Request = Reduction & { confidence: number };
type Maker = (analysis: Analysis, request: Request, work: Work) => Columns | Promise<Columns>;

const byFeature = (analysis: Analysis, numbers: Columns['numbers']): Columns => ({
  labels: [['feature', featureNames(analysis)]],
  numbers,
});

const byComponent = (weights: Matrix, k: number): Columns['numbers'] =>
  firstComponents(k).map((component) => [componentName(component), rowOf(weights, component)]);

const matrixOf =
  (kind: MatrixKind): Maker =>
  async (analysis, _request, work) => {
    const matrix = await featureMatrix(analysis, kind, work);
    const numbers = featureNames(analysis).map((name, i): [string, Float64Array] => [
      name,
      rowOf(matrix, i),
    ]);
    return byFeature(analysis, numbers);
  };

export const FIT_TABLES = {
  eigenvalues({ model }, request): Columns {
    const { eigenvalues, explained, cumulative } = model.spectrum;
    const numbers: Columns['numbers'] = [
      ['eigenvalue', eigenvalues],
      ['share', explained],
      ['cumulative', cumulative],
    ];
    if (request.rotation === 'varimax') {
      const shares = firstComponents(request.k).map((each) => shareOf(model, request, each));
      numbers.push(['rotated_variance', rotatedOf(model, request.k).variances]);
      numbers.push(['rotated_share', shares]);
    }
    return { labels: [['component', eigenvalues.map((_, at) => componentName(at))]], numbers };
  },

  components: (analysis, { k }) => byFeature(analysis, byComponent(analysis.model.components, k)),

  loadings: (analysis, request) =>
    byFeature(analysis, byComponent(loadingsOf(analysis.model, request), request.k)),

  means: (analysis) =>
    byFeature(analysis, [
      ['mean', analysis.model.mean],
      ['scale', analysis.model.scale],
    ]),

  covariance: matrixOf('covariance'),
  correlation: matrixOf('correlation'),

  /** The held-out error is known as far as the components were found. */
  errors({ model, withheld, heldOut }): Columns {
    const { rank, cumulative, errorRatios } = model.spectrum;
    const numbers: Columns['numbers'] = [
      ['k', firstComponents(rank).map((component) => component + 1)],
      ['variance_kept', cumulative],
      ['error_ratio', errorRatios],
    ];
    if (withheld.heldOut > 0) numbers.push(['held_out_error_ratio', heldOut?.errorRatios ?? []]);
    return { labels: [], numbers };
  },

  /** Words and numbers have a column each, so that a program reads the numbers as numbers. */
  async summary(analysis, request, work): Promise<Columns> {
    const facts = await summaryFacts(analysis, request, work);
    const values = SUMMARY_ITEMS.map((item) => facts[item]);
    return {
      labels: [
        ['item', [...SUMMARY_ITEMS]],
        ['setting', values.map((value) => (typeof value === 'string' ? value : ''))],
      ],
      numbers: [['value', values.map((value) => (typeof value === 'number' ? value : NaN))]],
    };
  },
} satisfies Record<string, Maker>;

async function summaryFacts(
  analysis: Analysis,
  { k, scores, rotation = 'none', confidence }: Request,
  work: Work,
): Promise<Record<(typeof SUMMARY_ITEMS)[number], string | number | null | undefined>> {
  const { table, model, preparation, withheld, seed } = analysis;
  const { diagnostics } = await extraColumnsOf(analysis, { k, diagnostics: { confidence } }, work);
  const { kmo, bartlett } = await adequacyOf(analysis, work);
  return {
    ...preparation,
    log: preparation.log ? 'ln(1 + x)' : 'none',
    scores: shownScoreKind(scores, rotation === 'varimax'),
    rotation,
    seed,
    rows: table.rows,
    rows_used: model.rows,
    rows_held_out: withheld.heldOut,
    rows_left_out: withheld.leftOut,
    features: model.mean.length,
    k,
    variance_kept: model.spectrum.cumulative[k - 1],
    confidence,
    T2_limit: diagnostics?.limits.training.t2,
    Q_limit: diagnostics?.limits.training.q,
    T2_limit_withheld: diagnostics?.limits.newRows.t2,
    Q_limit_withheld: diagnostics?.limits.newRows.q,
    KMO: kmo,
    Bartlett_chi_squared: bartlett?.chiSquared,
    Bartlett_df: bartlett?.df,
    Bartlett_p: bartlett?.p,
  };
}
