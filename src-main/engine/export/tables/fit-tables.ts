// The tables that have no row for each row of the data. Programs read their headings, so no
// language changes them.
import { nameIn } from '#shared/decompose/component-name';
import type { Model } from '#shared/decompose/model';
import { firstComponents } from '#shared/decompose/project';
import { hasRotation, shownScoreKind } from '#shared/decompose/settings';
import type { WeightKind } from '#shared/decompose/weights';
import { rowOf } from '#shared/numeric/matrix';
import { SUMMARY_ITEMS } from '#shared/output/result-tables';
import { stepFlag } from '#shared/prepare/step-choice';
import type { MatrixKind } from '#shared/protocol/questions/meaning';
import { featureNames, type Analysis } from '#engine/fit/analysis';
import { adequacyOf } from '#engine/queries/meaning/adequacy';
import { featureMatrix } from '#engine/queries/meaning/feature-matrix';
import { allWeights } from '#engine/queries/meaning/weights';
import { limitsInUse } from '#engine/queries/rows/limits';
import type { Work } from '#engine/runtime/work';
import type { Columns } from './by-column';

type Request = { model: Model; confidence: number };
type Maker = (analysis: Analysis, request: Request, work: Work) => Columns | Promise<Columns>;

const byFeature = (analysis: Analysis, numbers: Columns['numbers']): Columns => ({
  labels: [['feature', featureNames(analysis)]],
  numbers,
});

function byComponent(analysis: Analysis, { model }: Request, kind: WeightKind): Columns {
  const all = allWeights({ model, kind, components: firstComponents(model.basis.k) });
  return byFeature(
    analysis,
    all.values.map((weights, j) => [nameIn(all, j), weights]),
  );
}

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
  eigenvalues(_analysis, { model: { decomposition, basis } }): Columns {
    const { eigenvalues, explained, cumulative } = decomposition;
    const numbers: Columns['numbers'] = [
      ['eigenvalue', eigenvalues],
      ['share', explained],
      ['cumulative', cumulative],
    ];
    if (basis.turn)
      numbers.push(['rotated_variance', basis.variances], ['rotated_share', basis.shares]);
    // Under a rotation the names belong to other components than these eigenvalues do.
    return {
      labels: [['component', eigenvalues.map((_, at) => nameIn(basis.turn ? {} : basis, at))]],
      numbers,
    };
  },

  components: (analysis, request) => byComponent(analysis, request, 'components'),
  loadings: (analysis, request) => byComponent(analysis, request, 'loadings'),
  means: (analysis) =>
    byFeature(analysis, [
      ['mean', analysis.fit.pipeline.mean],
      ['scale', analysis.fit.pipeline.scale],
    ]),

  covariance: matrixOf('covariance'),
  correlation: matrixOf('correlation'),

  /** The held-out error is known as far as the components were found. */
  errors({ fit, withheld, heldOut }): Columns {
    const { maxK, cumulative, errorRatios } = fit.decomposition;
    const numbers: Columns['numbers'] = [
      ['k', firstComponents(maxK).map((component) => component + 1)],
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
  { model: { pipeline, decomposition, basis }, confidence }: Request,
  work: Work,
): Promise<Record<(typeof SUMMARY_ITEMS)[number], string | number | null | undefined>> {
  const [{ table, withheld, seed }, { k, scores, rotation }] = [analysis, basis];
  const { steps, ...preparation } = pipeline.preparation;
  const limits = await limitsInUse(analysis, k, confidence, work);
  const { kmo, bartlett } = await adequacyOf(analysis, work);
  return {
    ...preparation,
    log:
      steps.length === 0
        ? 'none'
        : steps.every((step) => step.beforeFilling)
          ? 'ln(1 + x)'
          : 'see steps',
    steps: steps.map(stepFlag).join(' ') || 'none',
    scores: shownScoreKind(scores, hasRotation(basis)),
    rotation,
    seed,
    rows: table.rows,
    rows_used: pipeline.rows,
    rows_held_out: withheld.heldOut,
    rows_left_out: withheld.leftOut,
    features: pipeline.features.length,
    k,
    variance_kept: decomposition.cumulative[k - 1],
    confidence,
    T2_limit: limits.training.t2,
    Q_limit: limits.training.q,
    T2_limit_withheld: limits.newRows.t2,
    Q_limit_withheld: limits.newRows.q,
    KMO: kmo,
    Bartlett_chi_squared: bartlett?.chiSquared,
    Bartlett_df: bartlett?.df,
    Bartlett_p: bartlett?.p,
  };
}
