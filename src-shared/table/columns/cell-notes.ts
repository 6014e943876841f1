import type { MessageParams, Phrase } from '#shared/messages/say';
import type { Column } from '#shared/table/column';
import { noteOn, warningNote, type Note, type NoteCode } from '#shared/table/note';
import { limitIn } from '#shared/table/parse/below-limit';
import type { Profile } from '#shared/table/parse/profile';
import type { Sightings } from '#shared/table/parse/sightings';

/** What a line of the text that is read stands for in the user's file. */
export interface Numbering {
  unit: 'line' | 'row' | 'column';
  offset: number;
}

const ODDITY_NOTES: [keyof Profile['oddities'], NoteCode, Note['level']][] = [
  ['ragged', 'raggedRows', 'warning'],
  ['swallowing', 'swallowedRows', 'warning'],
  ['headers', 'otherHeaders', 'warning'],
  ['skippedHeaders', 'repeatedHeaders', 'info'],
  ['infinite', 'infiniteValues', 'warning'],
  ['bracketed', 'bracketedNumbers', 'info'],
  ['skippedEmpty', 'emptyRowsSkipped', 'info'],
  ['keptEmpty', 'emptyRowsKept', 'info'],
];

/** More columns with stray words than this share one note. */
const MOST_STRAY_NOTES = 5;

export function sightingParams(
  { count, first }: Sightings,
  { unit, offset }: Numbering,
): MessageParams {
  const places = first.map(({ line, text }): Phrase => ({
    key: text ? 'common.textAtPlace' : 'common.place',
    params: { unit, at: String(line + offset), text },
  }));
  if (count > first.length)
    places.push({ key: 'common.more', params: { count: count - first.length } });
  return { count, places };
}

export function oddityNotes({ oddities }: Profile, numbering: Numbering): Note[] {
  return ODDITY_NOTES.filter(([name]) => oddities[name].count > 0).map(([name, code, level]) => ({
    code,
    level,
    params: sightingParams(oddities[name], numbering),
  }));
}

const hasOnlyLimits = ({ count, first }: Sightings, withLimit: number) =>
  count === withLimit && first.every(({ text }) => limitIn(text));

export function strayWordNotes(
  features: number[],
  columns: Column[],
  { words, withLimit }: Profile,
  numbering: Numbering,
): Note[] {
  const strays = features.flatMap((index) => {
    const sightings = words.get(index);
    // Values below a limit have a note of their own.
    return sightings && !hasOnlyLimits(sightings, withLimit[index])
      ? [{ index, name: columns[index].name, sightings }]
      : [];
  });
  const notes = strays
    .slice(0, MOST_STRAY_NOTES)
    .map(({ index, name, sightings }) =>
      warningNote(
        'strayWords',
        { column: name, ...sightingParams(sightings, numbering) },
        { label: 'keepAsLabel', role: 'label', columns: [index] },
      ),
    );
  const others = strays.slice(MOST_STRAY_NOTES).map(({ name }) => name);
  return [...notes, ...noteOn('moreStrayWords', 'warning', others)];
}
