import { textsOf } from '#shared/charts/printed/printed-table';
import { weightsTable } from '#shared/charts/printed/weights-table';
import { compositeOf, directionNotes, type Composite } from '#shared/output/composite';
import { modelFor } from '#engine/queries/gather/model-for';
import { tellNotes } from './note-text';
import type { Fitted } from './open-table';
import { printable, type Terminal } from './terminal';
import { textTable } from './text-table';

const MOST_SHOWN = 60;

/** For a command that writes no table, whose notes would warn. Null where none is asked for. */
export async function checkedComposite({ analysis, reduction, work }: Fitted, terminal: Terminal) {
  if (!reduction.composite) return null;
  const composite = compositeOf(await modelFor(analysis, reduction, work));
  tellNotes(directionNotes(composite), terminal);
  return composite;
}

export function compositeAsText(composite: Composite): string {
  const table = weightsTable(composite, MOST_SHOWN);
  return `\n${textTable(textsOf(table), table.labelHeadings.length)}\n${printable(table.note)}\n`;
}
