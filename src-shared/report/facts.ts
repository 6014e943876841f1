import type { Evidence } from '#shared/diagnose/aim';
import type { Choice } from '#shared/diagnose/compare/choice';
import type { Outlier } from '#shared/diagnose/outliers/outliers';
import type { FeatureShape } from '#shared/prepare/feature-shape';
import type { Shell } from '#shared/protocol/command-text';
import type { AnalysisSummary } from '#shared/protocol/parts/replies';
import type { NamedRow } from '#shared/protocol/questions/compare';
import type { Associations } from '#shared/protocol/questions/labels';
import type {
  Adequacy,
  ComponentEnds,
  NamedWeights,
  Weights,
} from '#shared/protocol/questions/meaning';
import type { ScorePoints } from '#shared/protocol/questions/reduce';
import type { Outliers } from '#shared/protocol/questions/rows';
import type { Setup } from '#shared/protocol/setup';
import type { Note } from '#shared/table/note';
import type { PublishedFacts } from './published-sections';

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
export interface ReportFacts extends Provenance, PublishedFacts {
  version: string;
  shell: Shell;
  setup: Setup;
  k: number;
  /** Undefined when k was chosen outright. */
  threshold?: number;
  /** With every rule's answer. */
  evidence: Evidence;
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
  adequacy: Adequacy;

  scores: {
    points: ScorePoints;
    axes: { x: number; y: number };
    colourBy: number | null;
    /** Of every row, where the rows are few and a label tells them apart. */
    names: string[] | null;
  };
  ends: ComponentEnds[];
  loadings: Loadings;
  /** The names of the kept components whose sign was reversed. */
  flipped: string[];
  associations: Associations;

  outliers: Outliers;
  /** Worst first, each with its name. */
  worst: (Outlier & NamedRow)[];
}
