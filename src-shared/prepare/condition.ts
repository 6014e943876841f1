import * as v from 'valibot';

export const RELATIONS = ['=', '!=', '<', '<=', '>', '>='] as const;

/** What a row must meet to be fitted. The value is compared as a number, a date or text. */
export const conditionSchema = v.strictObject({
  column: v.string(),
  relation: v.picklist(RELATIONS),
  value: v.string(),
});
export type Condition = v.InferOutput<typeof conditionSchema>;

const QUOTED = /^(["'])(.*)\1$/s;

/** As `--where` takes it. A name that holds a sign stands in quotes. */
export function conditionText({ column, relation, value }: Condition): string {
  const name = /[=!<>"]/.test(column) ? `"${column.replaceAll('"', '""')}"` : column;
  return `${name} ${relation} ${QUOTED.test(value) ? `"${value}"` : value}`;
}

/** Null where the text is no condition. */
export function conditionIn(text: string): Condition | null {
  const found = /^\s*(?:"((?:[^"]|"")+)"|([^=<>]+?))\s*([!<>]=|==?|<>?|>)(.*)$/s.exec(text);
  if (!found) return null;
  const column = found.at(1)?.replaceAll('""', '"') ?? found[2];
  const relation = RELATIONS.find((known) => known === found[3].replace('<>', '!=')) ?? '=';
  return { column, relation, value: found[4].trim().replace(QUOTED, '$2') };
}
