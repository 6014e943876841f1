import {
  distancesOf,
  isOutlier,
  type Diagnosis,
  type Limits,
} from '#shared/diagnose/outliers/distances';
import { squaresByComponent } from '#shared/diagnose/outliers/held-out-error';
import { usedRows, type Selected } from './fed';

export const modelTasks = {
  measureNewRows(input: Selected & { diagnosis: Diagnosis; limits: Limits }) {
    const rows = usedRows(input);
    const { values } = distancesOf(rows, input.diagnosis);
    let outliers = 0;
    for (let at = 0; at < values.length; at += 2)
      if (isOutlier(values[at], values[at + 1], input.limits)) outliers++;
    return { rows: rows.rows, outliers, squares: squaresByComponent(rows, input.diagnosis) };
  },
};
