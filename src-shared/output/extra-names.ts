// The columns after the scores. Programs read them from exports, so no language changes them.
const MARK_NAMES = { heldOut: 'held_out', leftOut: 'left_out' } as const;
const OUTLIER = 'outlier';
const RANK = 'rank';
export const RANKING_NAMES = ['composite', RANK] as const;

export type Mark = keyof typeof MARK_NAMES;

/** These hold whole numbers. */
export const WHOLE_NAMES: readonly string[] = [RANK, ...Object.values(MARK_NAMES), OUTLIER];

export function marksOf(withheld: Record<Mark, number>): Mark[] {
  return (['heldOut', 'leftOut'] as const).filter((mark) => withheld[mark] > 0);
}

/** Which are wanted. A `Reduction` says so too. */
export interface Extras {
  composite?: boolean;
  diagnostics?: boolean | object | null;
}

export function extraNames(marks: readonly Mark[], { composite, diagnostics }: Extras): string[] {
  return [
    ...(composite ? RANKING_NAMES : []),
    ...marks.map((mark) => MARK_NAMES[mark]),
    ...(diagnostics ? ['T2', 'Q', OUTLIER] : []),
  ];
}
