// The parts that payloads are made of.
import * as v from 'valibot';
import { namingSchema } from '#shared/decompose/naming';
import { ROTATIONS, SCORE_KINDS } from '#shared/decompose/settings';

export const MAX_PAGE_ROWS = 500;
export const MAX_PAGE_COLUMNS = 200;

export const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const k = v.pipe(index, v.minValue(1));
export const name = v.pipe(v.string(), v.maxLength(256));
export const scores = v.picklist(SCORE_KINDS);
export const namings = v.pipe(v.array(namingSchema), v.readonly());
/** Which components are meant. The namings are never optional, since they can turn one round. */
export const turning = { rotation: v.optional(v.picklist(ROTATIONS)), namings };
export const finite = v.pipe(v.number(), v.finite());
export const properShare = v.pipe(v.number(), v.gtValue(0), v.ltValue(1));
export const cutOff = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const rowSet = v.instance(Uint8Array);

/** A stretch of rows or columns. The reply is shorter where the table ends. */
const range = (most: number) =>
  v.strictObject({ start: index, count: v.pipe(index, v.maxValue(most)) });
export const page = { rows: range(MAX_PAGE_ROWS), columns: range(MAX_PAGE_COLUMNS) };

export const reduction = {
  k,
  scores,
  ...turning,
  diagnostics: v.optional(v.nullable(v.strictObject({ confidence: properShare }))),
  composite: v.optional(v.boolean()),
  keepFeatures: v.optional(v.boolean()),
};

/**
 * The payload of a question about an analysis. A newer question of the same name and lane ends an
 * older one. A `k` in it is checked against the rank.
 */
export const question = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject({ analysis: index, lane: v.optional(name), ...entries });
