import type { MessageParams } from '#shared/messages/say';
import type { SourcePreview } from './preview';

/** The lines of the file that a note or a problem names, counted as the preview counts them. */
export function namedLines(params: MessageParams, { form, hasSchema }: SourcePreview): number[] {
  // What names a file speaks of the joined one.
  if (hasSchema || 'file' in params) return [];
  const own = form === 'text' ? 'line' : 'row';
  const phrases = Object.values(params)
    .flatMap((value) => (typeof value === 'object' ? value : []))
    .filter((item) => typeof item !== 'string');
  const places = phrases.filter(({ key }) => key.startsWith('common.')).map(({ params }) => params);
  // The notes of a transposed table name columns.
  return [{ unit: params.unit ?? own, at: params.line }, ...places]
    .filter(({ unit }) => unit === own)
    .map(({ at }) => Number(at))
    .filter((line) => line > 0);
}
