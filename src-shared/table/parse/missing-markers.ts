import type { DecimalMark } from '#shared/table/settings';
import { eitherReading } from './decimal-votes';
import { readingsOf } from './read-number';

/** Stata and SAS tell kinds of gap apart as `.a` to `.z`. */
const USUAL_WORDS =
  /^(?:\.[a-z]|n\/?a|n\.[ad]\.?|nd|<na>|-?nan|null|\\n|none|nil|missing|\(blank\))$/i;
/** Spreadsheets translate their errors: #VALUE!, #WERT!, #¡VALOR!. */
const SPREADSHEET_ERROR = /^#(?:[¡¿]?\p{L}[\p{L}/.]*0?[!?]|\p{L}\/\p{L}|nv|na)$/iu;
const ONLY_PUNCTUATION = /^[-–—*?.…:_/#]+$/;

export function isUsualMarker(text: string): boolean {
  if (text.startsWith('#') && SPREADSHEET_ERROR.test(text)) return true;
  return USUAL_WORDS.test(text) || ONLY_PUNCTUATION.test(text);
}

/** Tests trimmed text against the usual markers and the user's, in any letter case. */
export function markerTest(added: readonly string[]): (text: string) => boolean {
  if (added.length === 0) return isUsualMarker;
  const words = new Set(added.map((marker) => marker.trim().toLowerCase()));
  return (text) => isUsualMarker(text) || words.has(text.toLowerCase());
}

/** Markers that are numbers match by value, so that -999 covers -999.00. */
export function numericMarkers(added: readonly string[], mark: DecimalMark): number[] {
  return added.flatMap((marker) => {
    const readings = readingsOf(marker.trim());
    return readings ? eitherReading(readings, mark) : [];
  });
}
