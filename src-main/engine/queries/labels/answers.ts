import { titlesOf } from '#shared/decompose/component-name';
import { scoreProjection } from '#shared/decompose/model';
import type { labelsQuestions } from '#shared/protocol/questions/labels';
import type { Answerers } from '#engine/queries/gather/answerer';
import { checkColumns, checkComponents } from '#engine/queries/gather/checks';
import { gatherRows, sampleFitted } from '#engine/queries/gather/gather-rows';
import { labelScale } from '#engine/queries/gather/read-label';
import { associationsOf } from './associations';

const MOST_POINTS = 10_000;

export const labelsAnswers: Answerers<keyof typeof labelsQuestions> = {
  associations: (analysis, { model }, work) => associationsOf(analysis, model, work),
  async scoresByLabel(analysis, { model, component, column, asClasses }, work) {
    checkComponents(analysis, model, [component]);
    checkColumns(analysis, [column]);
    const rows = await sampleFitted(analysis, MOST_POINTS, work);
    const { values } = await gatherRows(analysis, rows, work, scoreProjection(model, [component]));
    return {
      ...titlesOf(model.basis),
      ...{ rows, total: model.pipeline.rows, component, share: model.basis.shares[component] },
      scores: values,
      label: await labelScale(analysis.table, { rows, column, asClasses }, work),
    };
  },
};
