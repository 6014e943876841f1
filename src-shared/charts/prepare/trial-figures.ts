import type { ColourRole, Figure, LineSeries } from '#shared/charts/figure';
import { againstK, hasRoomForDots, kAxis, levelLine } from '#shared/charts/k-axis';
import { scoreAxis } from '#shared/charts/reduce/outcome-figure';
import { logSpan } from '#shared/charts/reduce/scree-figure';
import { chooseK } from '#shared/decompose/spectrum';
import type { Trial } from '#shared/diagnose/compare/trial';
import { curveIn } from '#shared/diagnose/outcome/outcome-curve';
import { joinSentences, say } from '#shared/messages/say';

export interface NamedTrial {
  /** Written on its curves, so that they are not told apart by colour alone. */
  letter: string;
  name: string;
  colour: ColourRole;
  trial: Trial;
}

const FEWEST_SHOWN = 10;

/** Far beyond the k that matter, the curves would only squeeze the part where they differ. */
const shownUpTo = (ks: number[], lengths: number[]) =>
  Math.min(Math.max(FEWEST_SHOWN, 2 * Math.max(...ks)), Math.max(...lengths));

function lineOf({ letter, name, colour }: NamedTrial, values: number[], upTo: number): LineSeries {
  return {
    kind: 'line',
    name: say('trials.lettered', { letter, name }),
    text: letter,
    colour,
    dots: hasRoomForDots(upTo),
    ...againstK(values, Math.min(upTo, values.length)),
  };
}

const keyTo = (lines: LineSeries[]) => lines.map(({ name }) => name);

/** What the reader must know before holding one trial against another. */
export function sayTrialCaveats(trials: Trial[]): string {
  const curve = trials.map(({ outcome }) => curveIn(outcome)).find(Boolean);
  const isScored = curve !== undefined;
  return joinSentences([
    say('trials.notComparable'),
    say(curve ? 'trials.sameFolds' : 'trials.chooseLabel'),
    !!curve?.sampledFrom && say('trials.sampled', { rows: curve.rows, total: curve.sampledFrom }),
    fitOtherRows(trials) && say('trials.otherRows', { isScored: String(isScored) }),
  ]);
}

export const fitOtherRows = (trials: Trial[]): boolean =>
  trials.some(({ rowsKey }) => rowsKey !== trials[0].rowsKey);

/** In shares, since each preparation's eigenvalues have a unit of their own. */
export function trialScreeFigure(trials: NamedTrial[], variance: number): Figure | null {
  if (trials.length === 0) return null;
  const spectra = trials.map(({ trial }) => trial.spectrum);
  const upTo = shownUpTo(
    spectra.map((spectrum) => chooseK(spectrum, { variance })),
    spectra.map(({ maxK }) => maxK),
  );
  const series = spectra.map(({ explained, maxK }, at) =>
    lineOf(trials[at], explained.slice(0, maxK), upTo),
  );
  const x = kAxis(upTo);
  const shares = series.flatMap(({ y }) => y);
  return {
    id: 'trial-screes',
    title: say('trials.scree'),
    description: say('trials.scree.description', { count: trials.length }),
    captions: [...keyTo(series), say('trials.notComparable')],
    x: { ...x, title: say('figure.scree.component', { log: String(!!x.log) }) },
    y: {
      title: say('trials.scree.axis'),
      ...{ unit: 'share', bound: 1, grid: true },
      // On an even axis the curves would lie on each other from the second component on.
      ...logSpan(Math.min(...shares), Math.max(...shares)),
    },
    series,
    markers: [],
  };
}

export function trialOutcomeFigure(trials: NamedTrial[]): Figure | null {
  const scored = trials.flatMap((named) => {
    const curve = curveIn(named.trial.outcome);
    return curve ? { named, ...curve } : [];
  });
  if (scored.length === 0) return null;
  const [{ column, kind, baseline }] = scored;
  const upTo = shownUpTo(
    scored.map(({ enoughK }) => enoughK),
    scored.map(({ scores }) => scores.length),
  );
  const lines = scored.map(({ named, scores }) => lineOf(named, scores, upTo));
  const level = { x: [1, upTo], y: [baseline, baseline] };
  // Other rows may have another largest class.
  const levels = scored.every((each) => each.baseline === baseline)
    ? [levelLine(say(`figure.outcome.baseline.${kind}`), level)]
    : [];
  return {
    id: 'trial-outcomes',
    title: say('trials.outcome', { column }),
    description: say('trials.outcome.description', { column, count: scored.length }),
    captions: [...keyTo(lines), sayTrialCaveats(trials.map(({ trial }) => trial))],
    x: kAxis(upTo),
    y: scoreAxis(kind, [baseline, ...lines.flatMap(({ y }) => y)], 0.1),
    series: [...levels, ...lines],
    markers: [],
  };
}
