// What is opened may be a table, a project that leads to one, or a model that asks for one.
import type { Outcome } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { KeptWork, OpenedProject, Replies, Source } from '#shared/protocol/contract';
import { scree } from '#renderer/app/bridge';
import { notice, reportProblem, valueOrReport } from '#renderer/app/notices';
import { useNewest } from '#renderer/app/use-newest';
import { applyTo, leaveModel, model, showModel } from './apply';
import { openTable } from './reading';

interface Opening {
  name: string;
  /** Absent for kept work. */
  source?: Source;
  identify: () => Promise<Outcome<Replies['identifySource']>>;
}

const { run } = useNewest(
  ({ identify }: Opening) => identify(),
  ({ name, source }, outcome) => {
    if (!outcome.ok) reportProblem(outcome.problem, say('notice.cannotOpen', { name }));
    else if (outcome.value?.kind === 'project') openProject(outcome.value);
    else if (outcome.value?.kind === 'model') showModel({ ...outcome.value.model, name });
    else if (outcome.value && source) (model.value ? applyTo : openTable)(source);
  },
);

function openProject(opened: OpenedProject) {
  const { source, project, setup, rows, isSaved, work, isChanged, losesRows } = opened;
  leaveModel();
  openTable(source, { project, setup, savedRows: rows, isSaved, work });
  if (!isChanged) return;
  notice.value = {
    tone: 'problem',
    title: say('project.changed', { name: source.name }),
    details: [say('project.changedDetail'), ...(losesRows ? [say('project.rowsBackIn')] : [])],
  };
}

export function openSource(source: Source) {
  notice.value = null;
  const identify = () => scree.identifySource({ source: source.id });
  void run({ name: source.name, source, identify });
}

export function restoreWork({ id, name }: KeptWork) {
  notice.value = null;
  void run({ name, identify: () => scree.restoreWork({ work: id }) });
}

/** Opens the source that a dialog, a drop or a paste leads to, if it leads to one. */
export async function openOffered(offer: Promise<Outcome<Source | null>>) {
  const source = await valueOrReport(offer);
  if (source) openSource(source);
}

export function chooseFile() {
  void openOffered(scree.chooseSource());
}
