// What is opened may be a table, a project that leads to one, or a model that asks for one.
import { until } from '@vueuse/core';
import { nextTick } from 'vue';
import type { Outcome } from '#shared/messages/problem';
import { joinList, say } from '#shared/messages/say';
import type { KeptWork, OpenedProject, Replies, Source } from '#shared/protocol/contract';
import type { ReadingOptions } from '#shared/table/settings';
import { scree } from '#renderer/app/bridge';
import { notice, reportProblem, valueOrReport } from '#renderer/app/notices';
import { useNewest } from '#renderer/app/use-newest';
import { commitTyping, isTyping } from '#renderer/ui/typing/typing';
import type { ApplySession } from './apply-session';
import { modelRequest, type FitSession } from './fit-session';

export type Opening = ReturnType<typeof createOpening>;

interface Request {
  name: string;
  /** Absent for kept work. */
  source?: Source;
  reading?: ReadingOptions;
  identify: () => Promise<Outcome<Replies['identifySource']>>;
}

export function createOpening(work: FitSession, applying: ApplySession) {
  /** The session that is on screen. */
  const shown = () => (applying.model.value ? applying : work);

  /** Text that is still being typed belongs to the work that is kept when another takes its place. */
  async function finishTyping() {
    if (!isTyping()) return;
    commitTyping();
    await until(work.reading.isReading).toBe(false, { flush: 'post' });
    await nextTick();
  }

  const { run } = useNewest(
    ({ identify }: Request) => finishTyping().then(identify),
    ({ name, source, reading }, outcome) => {
      if (!outcome.ok) reportProblem(outcome.problem, say('notice.cannotOpen', { name }));
      else if (outcome.value?.kind === 'project') openProject(outcome.value);
      else if (outcome.value?.kind === 'model')
        applying.showModel({ ...outcome.value.model, name });
      else if (outcome.value && source) shown().reading.openTable(source, reading);
    },
  );

  function openProject(opened: OpenedProject) {
    const { source, project, setup, rows, isSaved, isChanged, losesRows } = opened;
    applying.leaveModel();
    work.reading.openTable(source, setup.reading, {
      project,
      setup,
      savedRows: rows,
      isSaved,
      work: opened.work,
    });
    const changed = [isChanged && source.name, opened.changedJoined].filter(
      (name) => typeof name === 'string',
    );
    if (changed.length === 0) return;
    notice.value = {
      tone: 'problem',
      title: say('project.changed', { name: joinList(changed) }),
      details: [say('project.changedDetail'), ...(losesRows ? [say('project.rowsBackIn')] : [])],
    };
  }

  function openSource(source: Source, reading?: ReadingOptions) {
    notice.value = null;
    const identify = () => scree.identifySource({ source: source.id });
    void run({ name: source.name, source, reading, identify });
  }

  function restoreWork({ id, name }: KeptWork) {
    notice.value = null;
    void run({ name, identify: () => scree.restoreWork({ work: id }) });
  }

  /** Opens the source that a dialog, a drop or a paste leads to, if it leads to one. */
  async function openOffered(offer: Promise<Outcome<Source | null>>, reading?: ReadingOptions) {
    const source = await valueOrReport(offer);
    if (source) openSource(source, reading);
  }

  /** With the model that is held, or else with that of the result on screen. */
  async function chooseNewRows() {
    const source = await valueOrReport(scree.chooseNewRows());
    if (!source) return;
    notice.value = null;
    if (!applying.model.value) {
      const name = say('apply.model.taken', { name: work.reading.opened.value?.source.name ?? '' });
      const taken = await work.exporting.runExport((analysis) =>
        scree.takeModel({ analysis, ...modelRequest(work) }),
      );
      if (!taken) return;
      applying.showModel({ ...taken, name });
      // The two exports are to be stacked.
      for (const part of ['keepFeatures', 'composite', 'diagnostics'] as const)
        applying.choices[part].value = work.choices[part].value;
    }
    applying.reading.openTable(source);
  }

  const chooseFile = () => void openOffered(scree.chooseSource());

  return { shown, openSource, openOffered, restoreWork, chooseFile, chooseNewRows };
}
