import type { Figure } from '#shared/charts/figure';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { nameRows } from '#shared/charts/rows/name-rows';
import { keptCaption, sampleCaption, scoresFigure } from '#shared/charts/rows/scores-figure';
import { paletteFor } from '#shared/charts/styled/group-colours';
import { say } from '#shared/messages/say';
import { clamp } from '#shared/numeric/clamp';
import type { ReportFacts } from './facts';
import type { Content } from './markup';
import { chart, PAGE_WIDTH, section, shortName } from './parts';

const HEIGHT = { least: 260, most: 420, aroundPlot: 70, free: 250 };

/** On equal scales a flat cloud needs little height. */
function heightOf({ equalScales, x, y }: Figure): number {
  const wanted = equalScales ? (PAGE_WIDTH * (y.max - y.min)) / (x.max - x.min) : HEIGHT.free;
  return Math.round(clamp(wanted + HEIGHT.aroundPlot, HEIGHT.least, HEIGHT.most));
}

export function scoresSection({ scores, k, columnNames, setup }: ReportFacts): Content {
  const { points, axes, colourBy, names } = scores;
  const plain = scoresFigure(points, axes, { equalAxes: setup.figures.equalAxes });
  const figure = names ? nameRows(plain, (row) => names[row], null) : plain;
  const captions = [
    keptCaption(axes, k, points),
    colourBy !== null && say('report.scores.coloured', { name: shortName(columnNames[colourBy]) }),
    sampleCaption(points),
  ];
  const height = heightOf(figure);
  const palette = paletteFor(figure, LIGHT_PALETTE, setup.figures.styles.colours);
  return section(figure.title, chart(figure, { height, palette, showsTitle: false, captions }));
}
