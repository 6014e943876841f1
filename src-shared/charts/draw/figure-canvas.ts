import {
  BarController,
  BarElement,
  BasicPlatform,
  Chart,
  Decimation,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
} from 'chart.js';
import type { Figure } from '#shared/charts/figure';
import { pixelOf, type Box, type Layout } from '#shared/charts/layout';
import type { Palette } from '#shared/charts/palette';
import { shortNames } from '#shared/charts/short-names';
import { cutAtEnd, textWidth } from '#shared/charts/text-width';
import { datasetOf } from './datasets';
import { layOut } from './lay-out';
import type { Mark, Point } from './marks';
import { plotMarks } from './plot-marks';
import { optionsOf } from './scales';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, LogarithmicScale, Decimation);

const NO_FRAME = { left: 0, top: 0, right: 0, bottom: 0 };

/** Where a chart is drawn: chart.js uses the 2D context, and our plugin paints marks. */
export interface Surface {
  context: { canvas: object };
  paint(marks: Mark[]): void;
  /** A context that only notes what is drawn cannot look into a Path2D. */
  isRecorded?: boolean;
}

/** The one chart.js chart behind the screen and every file. */
export class FigureCanvas {
  readonly chart: Chart<'line' | 'bar', Point[]>;
  /** How many names found no room in the last drawing, in the plot or along its axes. */
  namesWithoutRoom = 0;
  /** The marks that lie under each dataset from the lowest, and last those over all of them. */
  private layers: Mark[][] = [];

  constructor(
    private readonly surface: Surface,
    density = 1,
  ) {
    // With one estimate of widths a chart is laid out alike everywhere, whatever fonts there are.
    Object.assign(surface.context, { measureText: (text: string) => ({ width: textWidth(text) }) });
    const paintLayer = () => surface.paint(this.layers.shift() ?? []);
    const plugin = {
      id: 'marks',
      // A chart may be laid out several times before it is drawn.
      beforeRender: () => false,
      beforeDatasetDraw: paintLayer,
      afterDraw: paintLayer,
    };
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- Needed where the DOM's types are known.
    this.chart = new Chart(surface.context as never, {
      type: 'line',
      platform: BasicPlatform,
      data: { datasets: [] },
      options: { responsive: false, events: [], devicePixelRatio: density },
      plugins: [plugin],
    });
  }

  /** Draws the figure, and leaves `frame` pixels free on each side of it. Its axis titles leave `reach` free. */
  draw(figure: Figure, palette: Palette, frame: Box = NO_FRAME, reach: Box = NO_FRAME): Layout {
    const { chart } = this;
    const datasets = figure.series
      .filter((series) => series.kind === 'line' || series.kind === 'bars')
      .map((series) => ({
        ...datasetOf(series, figure, palette),
        ...(this.surface.isRecorded && { segment: {} }),
      }));
    // chart.js draws its first dataset on top, and a figure its last.
    chart.data = { datasets: datasets.reverse() };
    const layout = layOut(chart, figure, palette, frame);

    chart.data.datasets.forEach(({ data }, index) => {
      // chart.js holds pixels within ±32,767, which bends a line in a deep zoom, and it sets a bar
      // between its neighbours rather than at its place.
      chart.getDatasetMeta(index).data.forEach((element, i) => {
        element.x = pixelOf(layout.x, data[i].x);
        element.y = pixelOf(layout.y, data[i].y);
      });
    });
    const { layers, missed } = plotMarks(figure, layout, palette);
    [this.layers, this.namesWithoutRoom] = [layers, missed];
    const titles = [figure.x.title, figure.y.title];
    for (const side of ['x', 'y'] as const) {
      // A title is centred on its axis, and may reach as far as the nearer edge of the chart.
      const ends = layout[side].from + layout[side].to;
      const [first, last] =
        side === 'x'
          ? [reach.left, layout.width - reach.right]
          : [reach.top, layout.height - reach.bottom];
      const room = Math.min(ends - 2 * first, 2 * last - ends);
      const short = shortNames(titles, room, cutAtEnd);
      optionsOf(chart.scales[side]).title.text = short(figure[side].title);
      const { names, hidden } = figure[side];
      if (names && !hidden) this.namesWithoutRoom += names.length - chart.scales[side].ticks.length;
    }
    chart.draw();
    return layout;
  }
}
