import { GROUP_COLOURS, type ColourRole, type Figure } from '#shared/charts/figure';
import type { Palette } from '#shared/charts/palette';
import type { GroupColours } from '#shared/protocol/figure-styles';

/** The groups that a figure tells apart by colour, by their names. */
export function groupsIn({ series }: Figure): Map<string, ColourRole> {
  const groups = series.filter(
    ({ name, colour }) => name && GROUP_COLOURS.some((each) => each === colour),
  );
  return new Map(groups.map(({ name, colour }) => [name, colour]));
}

/** Through the palette, a chosen colour reaches a group's ellipse and its held-out rows too. */
export function paletteFor(figure: Figure, palette: Palette, colours: GroupColours): Palette {
  const chosen = new Map(colours);
  const own = { ...palette };
  for (const [name, role] of groupsIn(figure)) own[role] = chosen.get(name) ?? palette[role];
  return own;
}
