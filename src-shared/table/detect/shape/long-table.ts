import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { detectorOf } from '#shared/table/detect/evidence/detector';
import { warningNote } from '#shared/table/note';
import { excerpt } from '#shared/table/parse/sightings';
import { firstFew } from '#shared/table/reshape/first-few';
import { Coded, describesNames, widen } from '#shared/table/reshape/widen';
import type { TableShape } from './shape-detector';

const VALUE_NAME = /^(?:obs )?(?:values?|val|wert|valeur|valor|result|measurement|数值|值)$/;
const NAMES_NAME =
  /(?:^| )(?:indicator|variable|measure|metric|parameter|analyte|feature|attribute|trait|gene|item|question|series|element|test|key|指标|变量)(?: name)?$/;
const REMARK_NAME =
  /^(?:obs |value )?(?:flags?(?: codes?| description)?|qualifier|(?:foot)?notes?|comments?|uncertainty|std? (?:dev|error)|standard (?:deviation|error)|sd)$|^obs status$/;

/** Such a column tells of a single value, so it is no part of a row's identity. */
export const describesValue = (name: string): boolean => REMARK_NAME.test(wordsOf(name));

const MOST = { columns: 20, rows: 50_000, namesTried: 6 };
const LEAST_FILLED = 0.6;
const MOST_REPEATED = 0.02;

/** One column of values, and another whose few words name what each value is, once for each row. */
export const longTable = detectorOf<TableShape, { pivot: [string, string] }>('pivot')((table) => {
  const { columns } = table;
  const all = [...columns.keys()].filter((at) => columns[at].reason !== 'rowNumber');
  if (all.length > MOST.columns) return;
  const features = all.filter((at) => columns[at].role === 'feature');
  const measured = features.filter((at) => columns[at].reason === 'measurement');
  const value =
    features.find((at) => VALUE_NAME.test(wordsOf(columns[at].name))) ??
    [measured, features].find(({ length }) => length === 1)?.[0];
  const others = all.filter((at) => at !== value && !describesValue(columns[at].name));
  const worded = others.filter((at) => columns[at].content === 'text');
  if (value === undefined || measured.length > 3 || worded.length === 0) return;

  const coded = new Map(
    table.textsOf(others, MOST.rows).map((texts, at) => {
      const column = new Coded();
      for (const text of texts) column.add(text);
      return [others[at], column];
    }),
  );
  const isNamed = (at: number) => Number(NAMES_NAME.test(wordsOf(columns[at].name)));
  const candidates = [...coded]
    .filter(([at, { texts }]) => worded.includes(at) && texts.length > 1)
    .sort(([a, x], [b, y]) => isNamed(b) - isNamed(a) || x.texts.length - y.texts.length);
  for (const [at, names] of candidates.slice(0, MOST.namesTried)) {
    const identifiers = [...coded.values()].filter(
      (each) => each !== names && !describesNames(each, names),
    );
    const { members, repeat } = widen(names, identifiers);
    // A few repeats are slips, which pivoting then names.
    const pairs = repeat
      ? widen(names, [...identifiers, names]).members.length
      : names.codes.length;
    const cells = members.length * names.texts.length;
    if (members.length < 3 || pairs < LEAST_FILLED * cells) continue;
    if (names.codes.length - pairs > Math.max(1, MOST_REPEATED * pairs)) continue;
    const pivot: [string, string] = [columns[at].name, columns[value].name];
    const params = {
      names: pivot[0],
      values: pivot[1],
      features: features.length,
      first: firstFew(names.texts.map((text) => excerpt(text))),
    };
    return {
      pivot,
      notes: [warningNote('looksLong', params, { label: 'pivot', reading: { pivot } })],
    };
  }
  return undefined;
});
