import * as v from 'valibot';
import { preparationSchema, type Preparation } from './preparation';

/** Conditions on the rows are no part of it, so that all that are pinned share their folds. */
export const pinnedPreparationSchema = v.omit(preparationSchema, ['where']);

export type PinnedPreparation = v.InferOutput<typeof pinnedPreparationSchema>;

export function pinnedFrom(preparation: Preparation): PinnedPreparation {
  const pinned = { ...preparation };
  delete pinned.where;
  return pinned;
}

/** A pinned preparation, on the rows that another one chooses. */
export const onRowsOf = (pinned: PinnedPreparation, { where }: Preparation): Preparation =>
  where ? { ...pinned, where } : pinned;
