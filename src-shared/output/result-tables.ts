// The tables that can be exported, and what is known of them before any is made.
import { hasRotation, isOblique, rotates, type Reduction } from '#shared/decompose/settings';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { Problem } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { formRefusal, type Form, type Size } from '#shared/table/write/output-forms';
import { extraNames, marksOf, type Extras, type Mark } from './extra-names';

/** They name files and sheets, which programs read, so no language changes them. */
export const TABLE_NAMES = [
  'scores',
  'eigenvalues',
  'components',
  'loadings',
  'means',
  'covariance',
  'correlation',
  'errors',
  'diagnostics',
  'summary',
  'loadings_table',
  'structure_table',
  'component_correlations',
  'composite_weights',
] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** Those that have something to say of this result. */
export function tablesOnOffer({ k, rotation, composite }: Partial<Reduction>): TableName[] {
  const correlate = rotates({ k, rotation }) && isOblique(rotation);
  const applies: Partial<Record<TableName, boolean>> = {
    structure_table: correlate,
    component_correlations: correlate,
    composite_weights: !!composite,
  };
  return TABLE_NAMES.filter((name) => applies[name] ?? true);
}

/** Under the features of a table of loadings, before its note. */
const FOOTER_ROWS = 6;

export const SUMMARY_ITEMS = [
  'scale',
  'divisor',
  'missing',
  'log',
  'scores',
  'rotation',
  'seed',
  'rows',
  'rows_used',
  'rows_held_out',
  'rows_left_out',
  'features',
  'k',
  'variance_kept',
  'confidence',
  'T2_limit',
  'Q_limit',
  'T2_limit_withheld',
  'Q_limit_withheld',
  'KMO',
  'Bartlett_chi_squared',
  'Bartlett_df',
  'Bartlett_p',
  'steps',
] as const;

export interface FitShape {
  rows: number;
  labels: number;
  features: number;
  inputs: number;
  /** Whether the file has variable labels. */
  hasDescriptions: boolean;
  withheld: Record<Mark, number>;
  spectrum: Spectrum;
}

export type Sizes = Record<TableName, Size>;

export function tableSizes(
  { rows, labels, features, inputs, hasDescriptions, withheld, spectrum }: FitShape,
  reduction: Omit<Reduction, 'scores'>,
): Sizes {
  const { k, rotation, keepFeatures } = reduction;
  const extras = (wanted: Extras) => extraNames(marksOf(withheld), wanted).length;
  const byFeature = (columns: number) => ({ rows: features, columns: 1 + columns });
  return {
    scores: { rows, columns: labels + (keepFeatures ? inputs : 0) + k + extras(reduction) },
    eigenvalues: { rows: spectrum.eigenvalues.length, columns: hasRotation({ rotation }) ? 6 : 4 },
    components: byFeature(k),
    loadings: byFeature(k),
    means: byFeature(2),
    covariance: byFeature(features),
    correlation: byFeature(features),
    errors: { rows: spectrum.maxK, columns: withheld.heldOut > 0 ? 4 : 3 },
    diagnostics: { rows, columns: labels + extras({ diagnostics: true }) },
    summary: { rows: SUMMARY_ITEMS.length, columns: 3 },
    loadings_table: { rows: features + FOOTER_ROWS + 1, columns: k + (hasDescriptions ? 3 : 2) },
    structure_table: { ...byFeature(k), rows: features + 1 },
    component_correlations: { rows: k, columns: 1 + k },
    composite_weights: { rows: features + 1, columns: 4 },
  };
}

/** Why these tables cannot be written together in this form. Null where they can. */
export function tablesRefusal(
  tables: readonly TableName[],
  form: Form,
  sizes: Sizes,
): Problem | null {
  if (form === 'parquet' && tables.some((name) => name !== 'scores'))
    return { code: 'parquetScoresOnly', params: {} };
  const [features, limit] = [sizes.covariance.rows, LIMITS.smallerSide];
  if (features > limit && (tables.includes('covariance') || tables.includes('correlation')))
    return { code: 'matrixTooLarge', params: { features, limit } };
  return formRefusal(form, ...tables.map((name) => sizes[name]));
}
