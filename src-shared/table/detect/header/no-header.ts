import { infoNote } from '#shared/table/note';
import { headerDetector } from './header-detector';
import { firstRowOfData } from './rows-above';

/** Where no row names the columns, the note offers the first. */
export const noHeader = headerDetector((sample) => {
  const { line } = firstRowOfData(sample);
  const remedy = { label: 'readAsHeader', reading: { headerRow: line } } as const;
  return { header: null, notes: [infoNote('noHeader', { line }, remedy)] };
});
