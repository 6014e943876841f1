import type { SampleRow } from '#shared/table/detect/evidence/sample';
import {
  passOver,
  underHeaderDetector,
} from '#shared/table/detect/under-header/under-header-detector';
import { footerDetector } from './footer-detector';

/** HTSeq and STAR count the reads that belong to no gene, below the genes or above them. */
const isTally = ({ cells }: SampleRow) =>
  /^(?:__[a-z_]+|N_(?:unmapped|multimapping|noFeature|ambiguous))$/i.test(cells[0].trim());

export const tallyBelow = footerDetector(
  ({ row, layout: { firstRows } }) =>
    isTally(row) && !firstRows.every(isTally) && { isTotal: true, despiteNumbers: true },
);

export const tallyAbove = underHeaderDetector(
  ({ row, below }) => isTally(row) && !below.every(isTally) && passOver(row, 'tallyRow'),
);
