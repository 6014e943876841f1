// A typed title holds for what it was typed for, so that it never describes another component.
import type { Figure } from '#shared/charts/figure';
import { TITLE_PLACES, type FigureStyle } from '#shared/protocol/figure-styles';

type Titles = FigureStyle['titles'];
export type TitlePlace = (typeof TITLE_PLACES)[number];

export const ownTitle = (figure: Figure, place: TitlePlace): string =>
  place === 'title' ? figure.title : figure[place].title;

const aboutOf = (figure: Figure, place: TitlePlace): string[] =>
  place === 'title'
    ? [figure.title, figure.x.title, figure.y.title]
    : [figure.title, figure[place].title];

/** A component takes its title with it from one axis to the other. */
export function typedTitle(figure: Figure, titles: Titles, place: TitlePlace) {
  const about = JSON.stringify(aboutOf(figure, place));
  const fitting = titles.filter((typed) => JSON.stringify(typed.about) === about);
  const canMove = figure.x.title !== figure.y.title && ownTitle(figure, place) !== '';
  return fitting.find((typed) => typed.place === place || canMove);
}

/** The last title that was typed in this place, where it is out of use because the figure has changed. */
export function titleSetAside(figure: Figure, titles: Titles, place: TitlePlace) {
  if (typedTitle(figure, titles, place)) return undefined;
  const inUse = TITLE_PLACES.map((each) => typedTitle(figure, titles, each));
  return titles
    .filter((typed) => typed.place === place && typed.text && !inUse.includes(typed))
    .at(-1);
}

/** The figure's own title is not kept, so that it goes on following the figure. */
export function withTyped(figure: Figure, titles: Titles, place: TitlePlace, text: string): Titles {
  const earlier = typedTitle(figure, titles, place);
  const others = titles.filter((typed) => typed !== earlier);
  return text === ownTitle(figure, place)
    ? others
    : [...others, { place, about: aboutOf(figure, place), text }];
}

export function retitled(figure: Figure, titles: Titles): Figure {
  const [title, x, y] = TITLE_PLACES.map(
    (place) => typedTitle(figure, titles, place)?.text ?? ownTitle(figure, place),
  );
  return { ...figure, title, x: { ...figure.x, title: x }, y: { ...figure.y, title: y } };
}
