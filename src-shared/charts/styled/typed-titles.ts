// A typed title holds for what it was typed for, so that it never describes another component.
import type { Figure } from '#shared/charts/figure';
import { plotsOf, withEachPlot } from '#shared/charts/panels';
import type { FigureStyle, TITLE_PLACES } from '#shared/protocol/figure-styles';

type Titles = FigureStyle['titles'];
export type TitlePlace = (typeof TITLE_PLACES)[number];

export const ownTitle = (figure: Figure, place: TitlePlace): string =>
  place === 'title' ? figure.title : figure[place].title;

/** The titles that can be typed, each with its plot. Panels have one for each axis that they share. */
export function titleSlots(figure: Figure): { plot: Figure; place: TitlePlace }[] {
  const axes = (['x', 'y'] as const)
    .flatMap((place) => plotsOf(figure).map((plot) => ({ plot, place })))
    .filter(({ plot, place }) => !plot[place].hidden);
  const owns = axes.map(({ plot, place }) => plot[place].title);
  const distinct = axes.filter((_, at) => !figure.panels || owns.indexOf(owns[at]) === at);
  return [{ plot: figure, place: 'title' }, ...distinct];
}

const aboutOf = (figure: Figure, place: TitlePlace): string[] =>
  place === 'title'
    ? titleSlots(figure).map((slot) => ownTitle(slot.plot, slot.place))
    : [figure.title, figure[place].title];

const isFlippedAt = (figure: Figure, place: TitlePlace) =>
  place !== 'title' && !!figure[place].isFlipped;

/** In either direction. A component takes its title with it from one axis to the other. */
function typedFor(figure: Figure, titles: Titles, place: TitlePlace): Titles {
  const about = JSON.stringify(aboutOf(figure, place));
  const canMove = figure.x.title !== figure.y.title && ownTitle(figure, place) !== '';
  return titles.filter(
    (typed) => JSON.stringify(typed.about) === about && (typed.place === place || canMove),
  );
}

export const typedTitle = (figure: Figure, titles: Titles, place: TitlePlace) =>
  typedFor(figure, titles, place).find(({ isFlipped }) => isFlipped === isFlippedAt(figure, place));

/** The last title that was typed in this place, where it is out of use because the figure has changed. */
export function titleSetAside(plot: Figure, titles: Titles, place: TitlePlace, whole = plot) {
  if (typedTitle(plot, titles, place)) return undefined;
  const opposite = typedFor(plot, titles, place).find(({ text }) => text);
  if (opposite) return { ...opposite, isOpposite: true };
  const inView = titleSlots(whole).flatMap((slot) => typedFor(slot.plot, titles, slot.place));
  const last = titles
    .filter((typed) => typed.place === place && typed.text && !inView.includes(typed))
    .at(-1);
  return last && { ...last, isOpposite: false };
}

/** The figure's own title is not kept, so that it goes on following the figure. */
export function withTyped(figure: Figure, titles: Titles, place: TitlePlace, text: string): Titles {
  const earlier = typedTitle(figure, titles, place);
  const others = titles.filter((typed) => typed !== earlier);
  return text === ownTitle(figure, place)
    ? others
    : [
        ...others,
        { place, about: aboutOf(figure, place), isFlipped: isFlippedAt(figure, place), text },
      ];
}

export function retitled(figure: Figure, titles: Titles): Figure {
  const textOf = (plot: Figure, place: TitlePlace) =>
    typedTitle(plot, titles, place)?.text ?? ownTitle(plot, place);
  const withAxes = withEachPlot(figure, (plot) => ({
    ...plot,
    x: { ...plot.x, title: textOf(plot, 'x') },
    y: { ...plot.y, title: textOf(plot, 'y') },
  }));
  return { ...withAxes, title: textOf(figure, 'title') };
}
