import '../styles/palette';
import { LIGHT_PALETTE, type Palette } from '../../src-shared/figures/palette';

/** A canvas cannot use CSS variables, so they are looked up whenever a chart is drawn. */
export function themePalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = Object.keys(LIGHT_PALETTE).map((name) => [
    name,
    // The build shortens #ffffff to #fff.
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'),
  ]);
  return Object.fromEntries(colours) as Palette;
}
