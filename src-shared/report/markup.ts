import { element, escapeXml } from '#shared/charts/draw/svg-marks';

/** Finished HTML. A bare string is always text, so nothing can be left unescaped by mistake. */
export interface Markup {
  html: string;
}

export type Content = Markup | string | null | undefined | false | Content[];

/** In a name, one of these would turn the rest of the sentence back to front. */
const DIRECTION_OVERRIDES = /[\u202a-\u202e\u2066-\u2069]/g;

export function htmlOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeXml(content.replace(DIRECTION_OVERRIDES, '\ufffd'));
  return Array.isArray(content) ? content.map(htmlOf).join('') : content.html;
}

/** `selector` is a name with any classes, such as "td.number". */
export function tag(selector: string, ...content: Content[]): Markup {
  const [name, ...classes] = selector.split('.');
  return { html: element(name, { class: classes.join(' ') || undefined }, htmlOf(content)) };
}
