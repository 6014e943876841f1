import { sayNote, type Note } from '#shared/table/note';

/** A noncharacter, which Unicode keeps out of real text for just this kind of use. */
const MARK = '\uFDD0';
const NAMING_PARAMS = ['column', 'columns'];

/** A note's sentence, cut so that the names of columns can stand out from the words around. */
export function noteParts(note: Note): { text: string; isName: boolean }[] {
  const mark = <Value>(name: Value) => (typeof name === 'string' ? `${MARK}${name}${MARK}` : name);
  const params = { ...note.params };
  for (const [key, value] of Object.entries(params)) {
    if (!NAMING_PARAMS.includes(key)) continue;
    params[key] = typeof value === 'object' ? value.map(mark) : mark(value);
  }
  return sayNote({ ...note, params })
    .split(MARK)
    .map((text, index) => ({ text, isName: index % 2 === 1 }));
}
