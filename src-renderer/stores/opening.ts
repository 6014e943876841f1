// What is opened may be a table, a project that leads to one, or a model that asks for one.
import type { OpenedProject, Source } from '../../src-shared/contract';
import { say } from '../../src-shared/messages/say';
import type { Outcome } from '../../src-shared/problem';
import { scree } from '../bridge';
import { useNewest } from '../logic/use-newest';
import { applyTo, leaveModel, model, showModel } from './apply';
import { notice, reportProblem, valueOrReport } from './notices';
import { openTable } from './table';

const { run } = useNewest(
  (source: Source) => scree.identifySource({ source: source.id }),
  (source, outcome) => {
    if (!outcome.ok)
      reportProblem(outcome.problem, say('notice.cannotOpen', { name: source.name }));
    else if (outcome.value?.kind === 'table') (model.value ? applyTo : openTable)(source);
    else if (outcome.value?.kind === 'model')
      showModel({ ...outcome.value.model, name: source.name });
    else if (outcome.value) openProject(outcome.value);
  },
);

function openProject({ source, project, setup, rows, isChanged }: OpenedProject) {
  leaveModel();
  // In a file that has changed, the positions of the rows left out may name other rows.
  openTable(source, {
    project,
    savedRows: rows,
    setup: isChanged ? { ...setup, leftOut: null } : setup,
  });
  if (!isChanged) return;
  notice.value = {
    tone: 'problem',
    title: say('project.changed', { name: source.name }),
    details: [say('project.changedDetail'), ...(setup.leftOut ? [say('project.rowsBackIn')] : [])],
  };
}

export function openSource(source: Source) {
  notice.value = null;
  void run(source);
}

/** Opens the source that a dialog, a drop or a paste leads to, if it leads to one. */
export async function openOffered(offer: Promise<Outcome<Source | null>>) {
  const source = await valueOrReport(offer);
  if (source) openSource(source);
}

export function chooseFile() {
  void openOffered(scree.chooseSource());
}
