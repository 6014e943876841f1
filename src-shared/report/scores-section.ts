import { keptCaption, sampleCaption, scoresFigure } from '../figures/scores-figure';
import { say } from '../messages/say';
import type { ReportFacts } from './facts';
import type { Content } from './markup';
import { chart, section, shortName } from './parts';

export function scoresSection({ scores, k, columnNames }: ReportFacts): Content {
  const { points, axes, colourBy } = scores;
  const figure = scoresFigure(points, axes);
  const captions = [
    keptCaption(axes, k),
    colourBy !== null && say('report.scores.coloured', { name: shortName(columnNames[colourBy]) }),
    sampleCaption(points),
  ];
  const height = figure.equalScales ? 420 : 280;
  return section(figure.title, chart(figure, { height, showsTitle: false, captions }));
}
