import type { Note } from '#shared/table/note';
import type { ReadingOptions } from '#shared/table/settings';

/** What to do, and the notes that say so. A suggestion has notes alone, and changes nothing. */
export type Finding<Guess> = Guess & { notes?: Note[] };

/** One guess about a file. */
export interface Detector<Evidence, Guess = unknown> {
  /**
   * Once the user sets this option, the detector is not asked. Chosen roles are laid over the
   * guesses later, since they need no new reading. Null where no option settles the matter.
   */
  overruledBy: keyof ReadingOptions | 'roles' | null;
  detect(evidence: Evidence): Finding<Guess> | false | undefined;
}

/** Makes the detectors of one kind, which share their evidence and their override. */
export function detectorOf<Evidence, Guess = unknown>(
  overruledBy: Detector<Evidence>['overruledBy'],
) {
  return (detect: Detector<Evidence, Guess>['detect']) => ({ overruledBy, detect });
}

export function ask<Evidence, Guess>(
  detector: Detector<Evidence, Guess>,
  evidence: Evidence,
  options: ReadingOptions,
): Finding<Guess> | undefined {
  const option = detector.overruledBy;
  if (option && option !== 'roles' && options[option] !== undefined) return undefined;
  return detector.detect(evidence) || undefined;
}

export function firstFinding<Evidence, Guess>(
  detectors: Detector<Evidence, Guess>[],
  evidence: Evidence,
  options: ReadingOptions,
): Finding<Guess> | undefined {
  for (const detector of detectors) {
    const finding = ask(detector, evidence, options);
    if (finding) return finding;
  }
  return undefined;
}

export function allFindings<Evidence, Guess>(
  detectors: Detector<Evidence, Guess>[],
  evidence: Evidence,
  options: ReadingOptions,
): Finding<Guess>[] {
  return detectors.map((one) => ask(one, evidence, options)).filter((found) => found !== undefined);
}
