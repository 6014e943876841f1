import { LONGEST_NAME } from '#shared/decompose/naming';
import { extraNames } from './extra-names';

const ADDED = extraNames(['heldOut', 'leftOut'], { composite: true, diagnostics: true });

/** Why a column of scores could not be told from another by this name. */
export function nameFault(name: string, others: readonly string[]) {
  if (name.length > LONGEST_NAME) return 'long';
  if (/^PC\d+$/i.test(name)) return 'numbered';
  const isSame = (other: string) => other.toLowerCase() === name.toLowerCase();
  if (ADDED.some(isSame)) return 'added';
  return name !== '' && others.some(isSame) ? 'taken' : null;
}
