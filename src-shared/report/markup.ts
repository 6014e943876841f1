import { element, escapeXml } from '#shared/charts/draw/svg-marks';

/** Finished HTML. A bare string is always text, so nothing can be left unescaped by mistake. */
export interface Markup {
  html: string;
}

export type Content = Markup | string | null | undefined | false | Content[];

export function htmlOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeXml(content);
  return Array.isArray(content) ? content.map(htmlOf).join('') : content.html;
}

/** `selector` is a name with any classes, such as "td.number". */
export function tag(selector: string, ...content: Content[]): Markup {
  const [name, ...classes] = selector.split('.');
  return { html: element(name, { class: classes.join(' ') || undefined }, htmlOf(content)) };
}
