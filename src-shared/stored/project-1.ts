// Version 1 of a project, as it was released. Files hold it, so it never changes.
import * as v from 'valibot';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const count = v.pipe(index, v.minValue(1));
const shortText = v.pipe(v.string(), v.maxLength(256));
const properShare = v.pipe(v.number(), v.gtValue(0), v.ltValue(1));

const setup = v.strictObject({
  reading: v.strictObject({
    delimiter: v.optional(v.picklist([',', ';', '\t', '|', 'spaces', 'aligned'])),
    decimal: v.optional(v.picklist(['.', ','])),
    encoding: v.optional(shortText),
    headerRow: v.optional(index),
    footerRows: v.optional(index),
    sheet: v.optional(shortText),
    transpose: v.optional(v.boolean()),
    missingMarkers: v.optional(v.pipe(v.array(shortText), v.maxLength(100))),
  }),
  roles: v.array(v.strictTuple([v.string(), v.picklist(['feature', 'label', 'ignored'])])),
  preparation: v.strictObject({
    scale: v.picklist(['standard', 'range', 'pareto', 'none']),
    divisor: v.picklist(['n-1', 'n']),
    missing: v.picklist(['drop', 'mean']),
    log: v.boolean(),
  }),
  holdout: v.nullable(
    v.union([
      v.strictObject({ share: properShare }),
      v.strictObject({ column: v.string(), value: v.string() }),
    ]),
  ),
  /** The first and last row of each run, counted from 1. */
  leftOut: v.array(v.strictTuple([index, index])),
  seed: v.pipe(index, v.maxValue(2 ** 31 - 1)),
  keep: v.union([
    v.strictObject({ k: count }),
    v.strictObject({ variance: v.pipe(v.number(), v.gtValue(0), v.maxValue(1)) }),
  ]),
  scores: v.picklist(['centred', 'whitened', 'uncentred']),
  rotation: v.picklist(['none', 'varimax']),
  confidence: properShare,
  diagnostics: v.boolean(),
  colour: v.nullable(
    v.union([
      v.literal('none'),
      v.strictObject({ name: v.string(), as: v.picklist(['groups', 'numbers']) }),
    ]),
  ),
  pins: v.nullable(v.pipe(v.array(v.nullable(count)), v.maxLength(4))),
  shape: v.nullable(
    v.union([
      v.strictObject({ kind: v.picklist(['plain', 'series']) }),
      v.strictObject({ kind: v.literal('image'), width: count }),
    ]),
  ),
});

export const project1 = v.strictObject({
  source: v.union([
    v.strictObject({
      path: v.string(),
      relativePath: v.string(),
      fingerprint: v.strictObject({
        size: index,
        /** Milliseconds since 1970. */
        modified: v.number(),
        /** Null where it was not worth the time, or the file had already changed. */
        sha256: v.nullable(v.string()),
      }),
    }),
    v.strictObject({ name: v.string(), text: v.string() }),
  ]),
  rows: index,
  setup,
});
