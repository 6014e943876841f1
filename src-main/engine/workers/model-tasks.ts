import {
  distancesOf,
  isOutlier,
  type Diagnosis,
  type Limits,
} from '../../../src-shared/pca/diagnostics';
import { squaresByComponent } from '../../../src-shared/pca/held-out-error';
import {
  project,
  rebuildFrom,
  type Projection,
  type Rebuilding,
} from '../../../src-shared/pca/project';
import { withExtras } from '../../../src-shared/pca/reduced-rows';
import { withConstants, type Constant } from '../../../src-shared/table/with-set-aside';
import { encodeRows } from '../../../src-shared/table/encode-rows';
import { blockTexts } from '../block';
import { allRows, usedRows, type Selected, type Written } from './selected';

export const modelTasks = {
  measureNewRows(input: Selected & { diagnosis: Diagnosis; limits: Limits }) {
    const rows = usedRows(input);
    const { values } = distancesOf(rows, input.diagnosis);
    let outliers = 0;
    for (let at = 0; at < values.length; at += 2)
      if (isOutlier(values[at], values[at + 1], input.limits)) outliers++;
    return { rows: rows.rows, outliers, squares: squaresByComponent(rows, input.diagnosis) };
  },

  /** `toScores` is for a file that holds scores in place of the features. */
  writeRebuiltByModel(
    input: Written & { rebuilding: Rebuilding; toScores: Projection | null; constants: Constant[] },
  ) {
    const { rebuilding, toScores, constants } = input;
    const rows = allRows(input);
    const rebuilt = rebuildFrom(project(rows, toScores ?? rebuilding.projection), rebuilding);
    const numbers = withExtras(withConstants(rebuilt, constants), rows, null, input.extras);
    return encodeRows(blockTexts(input.block, input.labels), numbers, input.csv);
  },
};
