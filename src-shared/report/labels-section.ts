import { associationFigure } from '#shared/charts/labels/association-figure';
import { associationCaptions, associationSentences } from '#shared/charts/labels/association-text';
import { joinSentences } from '#shared/messages/say';
import type { ReportFacts } from './facts';
import { tag, type Content } from './markup';
import { chart, section } from './parts';

const HEIGHT = { aroundCells: 90, ofLabel: 26 };

/** A table without a label that can serve has no such section. */
export function labelsSections({ associations, k }: ReportFacts): Content[] {
  if (associations.related.length === 0) return [];
  const figure = associationFigure(associations);
  const height = HEIGHT.aroundCells + HEIGHT.ofLabel * associations.related.length;
  const captions = associationCaptions(associations, k);
  return [
    section(figure.title, [
      tag('p', joinSentences(associationSentences(associations))),
      chart(figure, { height, showsTitle: false, captions }),
    ]),
  ];
}
