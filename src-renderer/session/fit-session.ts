import { computed } from 'vue';
import { shapeOf, type FeatureShape } from '#shared/prepare/feature-shape';
import { scree } from '#renderer/app/bridge';
import { view } from '#renderer/app/view';
import { createAims } from './aims';
import { createChoices } from './choices';
import { createComponents } from './components';
import { createExporting } from './exporting';
import { createFit } from './fit';
import { createHistory } from './history';
import { createKeptWork } from './kept-work';
import { createNotes } from './notes';
import { createProject } from './project';
import { createReading, type Versioned } from './reading';
import { createRules } from './rules';
import { createScorePlot } from './score-plot';
import { createSelection } from './selection';
import type { Session } from './session';
import { createSetup } from './setup';

export type FitSession = ReturnType<typeof createFitSession>;

/** The work in hand: a table, the components that are fitted to it, and all that follows. */
export function createFitSession() {
  const reading = createReading<Versioned>(scree.readTable, view);
  const fit = createFit(reading);
  const { result, isStale } = fit;
  const choices = createChoices();
  const { setup, restore } = createSetup(reading, fit, choices);
  const rules = createRules(
    { result, isStale: computed(() => isStale.value || fit.isCompleting.value) },
    (): boolean => scorePlot.isPlotting.value,
  );
  const aims = createAims(fit, choices, rules);
  const components = createComponents(fit, choices, aims);
  const scorePlot = createScorePlot(fit, choices, components);
  const project = createProject(reading, fit, setup);

  return {
    ...{ setup, result, isStale, reading, fit, choices, components, scorePlot, project },
    history: createHistory(reading, fit, { setup, restore }),
    selection: createSelection(reading),
    notes: createNotes(reading, fit),
    rules,
    aims,
    exporting: createExporting(fit, components, () => view.value !== 'start'),
    keptWork: createKeptWork(reading, fit, setup, project),
    featureShape: computed<FeatureShape>(() => {
      if (!result.value) return { kind: 'plain' };
      const names = result.value.table.columns.map(({ name }) => name);
      return shapeOf(names, result.value.analysis, choices.shape.value);
    }),
  } satisfies Session & Record<string, unknown>;
}

/** What the engine needs, beside the result, to make a model of it. */
export function modelRequest({ components, reading }: Session) {
  const { k, scores, rotation, namings } = components.reduction.value;
  return { k, scores, rotation, namings, missingMarkers: reading.options.value.missingMarkers };
}
