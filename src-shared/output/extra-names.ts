// The columns after the scores. Programs read them from exports, so no language changes them.
const MARK_NAMES = { heldOut: 'held_out', leftOut: 'left_out' } as const;
const OUTLIER = 'outlier';

export type Mark = keyof typeof MARK_NAMES;

/** These hold 0 or 1. */
export const FLAG_NAMES: readonly string[] = [...Object.values(MARK_NAMES), OUTLIER];

export function marksOf(withheld: Record<Mark, number>): Mark[] {
  return (['heldOut', 'leftOut'] as const).filter((mark) => withheld[mark] > 0);
}

export function extraNames(marks: readonly Mark[], hasDiagnostics: boolean): string[] {
  return [
    ...marks.map((mark) => MARK_NAMES[mark]),
    ...(hasDiagnostics ? ['T2', 'Q', OUTLIER] : []),
  ];
}
