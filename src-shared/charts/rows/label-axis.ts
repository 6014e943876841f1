import type { Axis } from '#shared/charts/figure';
import { padded, spanOf } from '#shared/charts/framing';
import { namedAxis } from '#shared/charts/heat-map';
import { say, type Sentences } from '#shared/messages/say';
import type { LabelScale } from '#shared/table/columns/label-scale';

const MARGIN = 0.02;
const DAY = 86_400_000;

/** With room for `values`, which are the label's own unless only some of them count. */
export function labelAxis({ name, dating, classes, values }: LabelScale, framed = values): Axis {
  if (classes) return namedAxis(classes, name);
  const { min, max } = spanOf(framed);
  const span = dating && min === max ? { min: min - DAY, max: max + DAY } : { min, max };
  return { title: name, unit: dating ? 'date' : 'number', grid: true, ...padded(span, MARGIN) };
}

/** What a reader must know of how the label was read. */
export function labelCaptions(label: LabelScale | null): Sentences {
  if (!label) return [];
  const { name, dating, values } = label;
  const count = values.filter(Number.isNaN).length;
  return [
    dating?.isGuessed && say('labels.datesGuessed', { name, form: dating.form }),
    count > 0 && say('labels.undrawn', { name, count }),
  ];
}
