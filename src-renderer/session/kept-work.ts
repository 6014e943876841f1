// The main process keeps each work as it changes, so another table may take the window unasked.
import { computed, shallowRef, watch, type Ref } from 'vue';
import { sayProblem } from '#shared/messages/problem';
import { locale, say } from '#shared/messages/say';
import type { KeptWork } from '#shared/protocol/contract';
import { FIRST_SETUP, type Setup } from '#shared/protocol/setup';
import { scree } from '#renderer/app/bridge';
import { notice, valueOrReport } from '#renderer/app/notices';
import type { Fit } from './fit';
import type { Project } from './project';
import type { FitReading } from './reading';
import { differences } from './setup';

export function detailOf({ keptAt, projectName }: KeptWork): string {
  const time = new Date(keptAt).toLocaleString(locale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return projectName === null ? time : say('kept.ofProject', { time, project: projectName });
}

export function forgetWork({ id }: KeptWork) {
  void valueOrReport(scree.forgetWork({ work: id }));
}

export function createKeptWork(
  { opened, table, options }: FitReading,
  { hasEarlierResult }: Fit,
  setup: Readonly<Ref<Setup>>,
  { file: project, isSaved, saveProject }: Project,
) {
  /** From the newest. */
  const works = shallowRef<KeptWork[]>([]);
  const inHand = shallowRef<string | null>(null);

  const otherWorks = computed(() => works.value.filter(({ id }) => id !== inHand.value));
  const lastWork = computed(() => otherWorks.value.at(0));
  const unsavedWorks = computed(() => otherWorks.value.filter((work) => work.isUnsaved));
  /** Why the work in hand would not outlast the app. */
  const keepingProblem = computed(
    () => works.value.find(({ id, isUnsaved }) => id === inHand.value && isUnsaved)?.problem,
  );

  const hasChanges = computed(() => {
    if (project.value) return !isSaved.value;
    const { roles } = setup.value;
    return roles.size > 0 || differences(setup.value, { ...FIRST_SETUP, roles }).length > 0;
  });

  scree.on('keptWorks', (all) => (works.value = all));
  void valueOrReport(scree.listKeptWorks()).then((all) => (works.value = all ?? []));

  watch(
    () => opened.value?.source,
    (source) => {
      const replaced = works.value.find(({ id }) => id === inHand.value);
      inHand.value = opened.value?.work ?? crypto.randomUUID();
      if (!source || !replaced?.isUnsaved || opened.value?.work !== undefined) return;
      notice.value ??= {
        tone: 'done',
        title: say('project.replaced', { name: source.name }),
        details: [say('project.replacedDetail', { name: replaced.name })],
      };
    },
    { flush: 'sync' },
  );

  watch([setup, table, project, hasChanges, hasEarlierResult], () => {
    // Choices that wait for another reading do not describe the table that is open.
    if (!table.value || inHand.value === null || options.value !== opened.value?.reading) return;
    // A table that has given nothing must not push good work off the list.
    if (!hasEarlierResult.value && !hasChanges.value && !project.value) return;
    void valueOrReport(
      scree.keepWork({
        work: inHand.value,
        table: table.value.id,
        setup: setup.value,
        project: project.value?.id ?? null,
        hasChanges: hasChanges.value,
      }),
    );
  });

  function tellNotKept() {
    if (!keepingProblem.value) return;
    notice.value = {
      tone: 'problem',
      title: say('project.notKept'),
      details: [sayProblem(keepingProblem.value)],
      action: { label: say('project.save'), run: () => saveProject() },
    };
  }

  // Another problem keeps its place. The header's sign stays for as long as this one lasts.
  watch(
    () => !!keepingProblem.value,
    () => notice.value?.tone === 'problem' || tellNotKept(),
  );

  return { lastWork, unsavedWorks, keepingProblem, tellNotKept };
}
