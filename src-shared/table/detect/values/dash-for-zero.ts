import { warningNote } from '#shared/table/note';
import { columnsWhere, namesIn, valueDetector } from './value-detector';

const DASH = /^[-–—]{1,2}$/;

/** Tables of sport and trade write a dash for none, and then never write 0. */
export const dashForZero = valueDetector((table) => {
  const { columns, options } = table;
  const { min, max } = table.profile.numbers;
  const wordsIn = (column: number) => (columns[column].words ?? []).map(([word]) => word);
  const dashed = columnsWhere(
    table,
    (column) =>
      columns[column].content === 'numbers' && wordsIn(column).some((word) => DASH.test(word)),
  );
  const dashes = [...new Set(dashed.flatMap(wordsIn))].filter((word) => DASH.test(word));
  const isSettled = dashes.some((dash) => options.missingMarkers?.includes(dash));
  // Among heights of 150 to 190, none is 0.
  const comesNearZero = (column: number) => min[column] <= max[column] / 4;
  if (isSettled || dashed.some((column) => min[column] <= 0 || table.profile.coded[column] > 0))
    return;
  if (dashed.filter(comesNearZero).length <= dashed.length / 2) return;
  const readAs = [...(options.readAs ?? []), ...dashes.map((dash): [string, number] => [dash, 0])];
  const remedy = { label: 'readAsZero', reading: { readAs } } as const;
  return { notes: [warningNote('maybeDashIsZero', namesIn(table, dashed), remedy)] };
});
