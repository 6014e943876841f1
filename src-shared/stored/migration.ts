import * as v from 'valibot';

/**
 * A released version of a format, and the step to the version after it. A format lists them from
 * version 1 on, so the version that it writes is one more than the length of its list.
 */
export interface Migration {
  schema: v.GenericSchema;
  /** Is given only what `schema` has passed. */
  toNext(content: unknown): object;
}

export const migration = <Schema extends v.GenericSchema>(
  schema: Schema,
  toNext: (content: v.InferOutput<Schema>) => object,
): Migration => ({ schema, toNext });

/** Checks content against the schema of its own version, and of each one that it is taken to. */
export function upToDate<Schema extends v.GenericSchema>(
  content: unknown,
  migrations: Migration[],
  schema: Schema,
): { content: v.InferOutput<Schema> } | { wrongEntry: string } {
  const [first, ...later] = migrations;
  const checked = v.safeParse(migrations.length > 0 ? first.schema : schema, content, {
    abortEarly: true,
  });
  if (!checked.success) return { wrongEntry: v.getDotPath(checked.issues[0]) ?? '' };
  if (migrations.length === 0) return { content: checked.output };
  return upToDate(first.toNext(checked.output), later, schema);
}
