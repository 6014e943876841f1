import { sumOf } from '#shared/numeric/matrix';
import { infoNote, warningNote, type Note } from '#shared/table/note';
import { wordCount } from '#shared/table/parse/profile';
import { columnsWhere, namesIn, valueDetector } from './value-detector';

/** These are the lowest values, so to drop them or to fill them with the mean biases the fit. */
export const valuesBelowLimit = valueDetector((table) => {
  const { profile, options } = table;
  const { withLimit, withoutLimit, numbers } = profile;
  if (sumOf(withLimit) + sumOf(withoutLimit) === 0) return;
  // Among other words, `<18` is a band of ages and `ND` a state.
  const isMeasured = (column: number) => {
    const [below, words] = [withLimit[column] + withoutLimit[column], wordCount(profile, column)];
    const others = options.belowLimit ? words : words - below;
    return numbers.count[column] + withLimit[column] > 4 * Math.max(others, 0);
  };
  const paramsOf = (...counts: Float64Array[]) => {
    const cellsIn = (column: number) => sumOf(counts.map((count) => count[column]));
    const found = columnsWhere(table, (column) => cellsIn(column) > 0 && isMeasured(column));
    return { ...namesIn(table, found), count: sumOf(found.map(cellsIn)) };
  };
  const [known, unknown] = [paramsOf(withLimit), paramsOf(withoutLimit)];
  const notes: Note[] =
    options.belowLimit === 'missing'
      ? [infoNote('belowLimitMissing', paramsOf(withLimit, withoutLimit))]
      : [
          options.belowLimit === 'half'
            ? infoNote('belowLimitHalved', known)
            : warningNote('belowLimit', known, {
                label: 'useHalfLimit',
                reading: { belowLimit: 'half' },
              }),
          warningNote('belowUnknownLimit', unknown, { label: 'codeWords', opens: 'words' }),
        ];
  return { notes: notes.filter(({ params }) => params.count !== 0) };
});
