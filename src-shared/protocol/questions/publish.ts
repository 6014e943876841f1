import * as v from 'valibot';
import type { Composite } from '#shared/output/composite';
import type { SortedLoadings } from '#shared/output/sorted-loadings';
import { k, question, scores, turning } from '#shared/protocol/parts/schemas';

export const publishQuestions = {
  sortedLoadings: question({ k, ...turning, room: v.strictObject({ features: k, components: k }) }),
  composite: question({ k, scores, ...turning }),
};

export interface PublishAnswers {
  sortedLoadings: SortedLoadings;
  /** `order` lists the rows that have a rank, from the first. */
  composite: Composite & { order: Uint32Array };
}
