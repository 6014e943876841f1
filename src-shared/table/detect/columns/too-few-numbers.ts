import { eachColumn } from './column-detector';

export const belowLimit = eachColumn(
  'belowLimit',
  ({ isText, words, withLimit }, { format }) => isText && !format.belowLimit && words === withLimit,
);

export const mixed = eachColumn(
  'mixed',
  ({ isText, numbers, words }) => isText && numbers > words / 4,
);

export const text = eachColumn('text', ({ isText }) => isText);

export const empty = eachColumn('empty', ({ numbers }) => numbers === 0);

export const constant = eachColumn('constant', ({ isConstant }) => isConstant);

/** As a feature it would take most rows out of the fit. */
export const mostlyMissing = eachColumn('mostlyMissing', ({ numbers, rows }) => numbers < rows / 2);
