// What the sections of a report are built of.
import { figureAsSvg } from '#shared/charts/draw/figure-as-svg';
import type { Figure } from '#shared/charts/figure';
import type { Palette } from '#shared/charts/palette';
import { cutToFit } from '#shared/charts/text-width';
import { joinSentences, say, type Sentences } from '#shared/messages/say';
import { tag, type Content, type Markup } from './markup';

/** Between the margins of an A4 page, in pixels. */
export const PAGE_WIDTH = 672;
/** The page breaks a name into lines, but a cell may hold a megabyte. */
const NAME = { mostLetters: 160, cutWidth: 340 };

/** A name that is cut ends in a checksum of the whole, which tells it from any other. */
export function shortName(name: string): string {
  if (name.length <= NAME.mostLetters) return name;
  let sum = 0;
  for (let at = 0; at < name.length; at++) sum = (sum * 131 + name.charCodeAt(at)) % (2 ** 31 - 1);
  return `${cutToFit(name, NAME.cutWidth)} #${sum.toString(36)}`;
}

export function caption(sentences: Sentences, selector = 'p.caption'): Content {
  const text = joinSentences(sentences);
  return text && tag(selector, text);
}

/** The heading stays on one page with what comes first under it. */
export function section(title: string, first: Content, ...rest: Content[]): Markup {
  return tag('section', tag('div.together', tag('h2', title), first), rest);
}

export const titled = (title: string, ...content: Content[]): Markup =>
  tag('div.whole', tag('h3', title), content);

export const instead = (...sentences: Sentences): Markup =>
  tag('p.instead', joinSentences(sentences));

interface ChartOptions {
  height: number;
  /** How many such charts share a line. */
  across?: number;
  showsTitle?: boolean;
  palette?: Palette;
  captions?: Sentences;
}

export function chart(figure: Figure, { across = 1, captions = [], ...rest }: ChartOptions) {
  const html = figureAsSvg(figure, { width: PAGE_WIDTH / across, ...rest });
  return tag('figure', { html }, caption(captions, 'figcaption.caption'));
}

export const notDrawn = (title: string, reason: string): Markup =>
  instead(say('report.notDrawn', { title }), reason);

export interface TableColumn {
  heading: Content;
  /** Classes for its cells. */
  look?: string;
}

export function table(columns: TableColumn[], rows: Content[][]): Markup {
  const line = (name: string, cells: Content[]) =>
    tag(
      'tr',
      cells.map((cell, at) => tag([name, columns[at].look].filter(Boolean).join('.'), cell)),
    );
  const headings = columns.map(({ heading }) => heading);
  const body = rows.map((cells) => line('td', cells));
  return tag('table', tag('thead', line('th', headings)), tag('tbody', body));
}

export const entry = (term: string, text: string): Content => [tag('dt', term), tag('dd', text)];
