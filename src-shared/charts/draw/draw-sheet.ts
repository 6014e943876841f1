import type { Figure } from '#shared/charts/figure';
import type { Size } from '#shared/charts/layout';
import { LIGHT_PALETTE, type Palette } from '#shared/charts/palette';
import { sumOf } from '#shared/numeric/matrix';
import { drawPlots } from './draw-plots';
import { legendAcross, legendDown } from './sheet-legend';
import { captionBlock, MARGIN, titleBlock } from './sheet-texts';

/** Less than this between the axes, and nothing could be read. */
const LEAST_PLOT = 40;
const LEGEND_SHARE = 0.35;

export interface Sheet extends Size {
  palette?: Palette;
  legendPlace?: 'top' | 'right' | 'bottom';
  /** Otherwise captions and a very long legend make the sheet higher. */
  isExact?: boolean;
}

/** A whole figure as a file shows it. */
export function drawSheet(figure: Figure, sheet: Sheet) {
  const { width, palette = LIGHT_PALETTE, legendPlace = 'top' } = sheet;
  const room = width - 2 * MARGIN;
  const legendAt = (place: Sheet['legendPlace']) => ({
    ...figure,
    legend: figure.legend && place === legendPlace,
  });
  const title = titleBlock(figure, room, palette);
  const above = legendAcross(legendAt('top'), room, palette);
  const beside = legendDown(legendAt('right'), room * LEGEND_SHARE, palette);
  const below = legendAcross(legendAt('bottom'), room, palette);
  const captions = captionBlock(figure, room, palette);

  const top = MARGIN + title.height + above.height;
  const bottom = below.height + captions.height + MARGIN;
  const grown = Math.ceil(Math.max(sheet.height - MARGIN, top + sheet.height / 2)) + bottom;
  const height = sheet.isExact ? sheet.height : grown;
  const foot = height - bottom;

  const size = { width: Math.floor(width), height: Math.floor(height) };
  const frame = { left: MARGIN, right: MARGIN + beside.width, top, bottom };
  const plots = drawPlots(figure, size, palette, frame);
  const { layout } = plots[0];
  const { plot } = layout;
  const marks = plots
    .flatMap((each) => each.marks)
    .concat(
      title.marksAt({ x: MARGIN, y: MARGIN }),
      above.marksAt({ x: MARGIN, y: MARGIN + title.height }),
      beside.marksAt({
        x: width - frame.right,
        y: Math.max(Math.min(plot.top, foot - beside.height), top),
      }),
      below.marksAt({ x: MARGIN, y: foot + 4 }),
      captions.marksAt({ x: MARGIN, y: foot + below.height }),
    );
  const least = Math.min(plot.right - plot.left, plot.bottom - plot.top, foot - top);
  // Square cells may make a thin strip in ample room.
  const isStrip = figure.equalScales && Math.min(foot - top, room - beside.width) > 4 * LEAST_PLOT;
  const isCramped = (least < LEAST_PLOT && !isStrip) || top + beside.height > foot;
  const namesWithoutRoom = sumOf(plots.map((each) => each.namesWithoutRoom));
  return { width, height, marks, layout, isCramped, namesWithoutRoom };
}
