import type { ColourRole } from '../../src-shared/figures/figure';

type ThemeVariable =
  ColourRole | 'accent-wash' | 'muted' | 'gridline' | 'control-line' | 'surface' | 'font';

/** A canvas cannot use CSS variables, so they are looked up whenever a chart is drawn. */
export function themed(name: ThemeVariable): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
