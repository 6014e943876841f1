import type { Figure } from '#shared/charts/figure';
import type { Layout } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import type { Labels } from './labels';

/** What every series of a figure is drawn with. */
export interface Scene {
  figure: Figure;
  layout: Layout;
  palette: Palette;
  shades: string[];
  labels: Labels;
}
