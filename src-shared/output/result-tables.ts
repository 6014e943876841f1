// The tables that can be exported, and what is known of them before any is made.
import { hasRotation, type Reduction } from '#shared/decompose/settings';
import type { Spectrum } from '#shared/decompose/spectrum';
import type { Problem } from '#shared/messages/problem';
import { LIMITS } from '#shared/table/limits';
import { formRefusal, type Form, type Size } from '#shared/table/write/output-forms';
import { extraNames, marksOf, type Mark } from './extra-names';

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
] as const;
export type TableName = (typeof TABLE_NAMES)[number];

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

/** All but `spectrum` are counts. */
export interface FitShape {
  rows: number;
  labels: number;
  features: number;
  withheld: Record<Mark, number>;
  spectrum: Spectrum;
}

export type Sizes = Record<TableName, Size>;

export function tableSizes(
  { rows, labels, features, withheld, spectrum }: FitShape,
  { k, rotation, diagnostics }: Omit<Reduction, 'scores'>,
): Sizes {
  const extras = (hasDiagnostics: boolean) => extraNames(marksOf(withheld), hasDiagnostics).length;
  const byFeature = (columns: number) => ({ rows: features, columns: 1 + columns });
  return {
    scores: { rows, columns: labels + k + extras(!!diagnostics) },
    eigenvalues: { rows: spectrum.eigenvalues.length, columns: hasRotation({ rotation }) ? 6 : 4 },
    components: byFeature(k),
    loadings: byFeature(k),
    means: byFeature(2),
    covariance: byFeature(features),
    correlation: byFeature(features),
    errors: { rows: spectrum.maxK, columns: withheld.heldOut > 0 ? 4 : 3 },
    diagnostics: { rows, columns: labels + extras(true) },
    summary: { rows: SUMMARY_ITEMS.length, columns: 3 },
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
