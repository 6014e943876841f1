import type { HeaderDetector } from './header-detector';
import { firstRowOfData } from './rows-above';

/** Where no row names the columns, the note offers the first. */
export const noHeader: HeaderDetector = {
  overruledBy: 'headerRow',
  detect(sample) {
    const { line } = firstRowOfData(sample);
    const remedy = { label: 'readAsHeader', reading: { headerRow: line } } as const;
    return { header: null, notes: [{ code: 'noHeader', level: 'info', params: { line }, remedy }] };
  },
};
