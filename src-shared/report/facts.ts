import type { Shell } from '../command/command-text';
import type { Choice } from '../compare/choice';
import type { Note } from '../note';
import type { Outlier } from '../pca/outliers';
import type { Rule, RuleOutcome } from '../pca/rules/rule';
import type { NamedRow } from '../questions/compare';
import type { Adequacy, ComponentEnds, NamedWeights, Weights } from '../questions/components';
import type { ScorePoints } from '../questions/reduce';
import type { Outliers } from '../questions/rows';
import type { AnalysisSummary } from '../replies';
import type { Setup } from '../setup';
import type { FeatureShape } from '../table/feature-shape';

/** As many columns as a page has room for. */
export const MOST_COMPARED = 8;

/** What the engine cannot know of a result. */
export interface Provenance {
  name: string;
  /** Null where only a project could say it, and none is saved. */
  command: string | null;
}

/** The loadings in the form that suits the features. */
export type Loadings =
  | { kind: 'plain'; strongest: NamedWeights; correlations: NamedWeights | null }
  | (Exclude<FeatureShape, { kind: 'plain' }> & { whole: Weights });

/** All that a report says, as plain data. */
export interface ReportFacts extends Provenance {
  version: string;
  shell: Shell;
  setup: Setup;
  k: number;
  /** Undefined when k was chosen outright. */
  threshold?: number;
  rows: number;
  columnNames: string[];
  analysis: Omit<AnalysisSummary, 'id'>;
  notes: Note[];
  /** The first of the rows that are not in the fit, for each reason. */
  omitted: Record<'gaps' | 'leftOut', NamedRow[]>;

  /** In ascending order of k. The chosen k is among them. */
  choices: Choice[];
  /** The rows among which neighbours were sought. */
  searched: number;
  /** The features that lose most at `k`, and the share that every feature loses under each choice. */
  losses: { k: number; worst: number[]; shares: Float64Array[] } | null;
  rules: [Rule, RuleOutcome][];
  adequacy: Adequacy | null;

  scores: {
    points: ScorePoints;
    axes: { x: number; y: number };
    colourBy: number | null;
    /** Of every row, where the rows are few and a label tells them apart. */
    names: string[] | null;
  };
  ends: ComponentEnds[];
  loadings: Loadings;

  outliers: Outliers;
  /** Worst first, each with its name. */
  worst: (Outlier & NamedRow)[];
}
