import { computed, shallowRef, watch, type Ref } from 'vue';
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import type { Setup } from '#shared/protocol/setup';
import { scree } from '#renderer/app/bridge';
import { tellDone, tellProblem, valueOrReport } from '#renderer/app/notices';
import type { FitReading } from './reading';
import type { Shown } from './result';
import { differences } from './setup';

export type Project = ReturnType<typeof createProject>;

/** The project file of the work in hand, and whether it holds the work as it stands. */
export function createProject(
  { opened, table }: FitReading,
  { isStale }: Shown,
  setup: Readonly<Ref<Setup>>,
) {
  const saved = shallowRef<{ project: Source; setup?: Setup } | null>(null);
  const project = computed(() => saved.value?.project ?? null);
  const isSaved = computed(
    () => !!saved.value?.setup && differences(saved.value.setup, setup.value).length === 0,
  );
  const canSave = computed(() => table.value !== null && !isStale.value);

  /** Notes what is being saved, since the user may go on while it is written. */
  function aboutToSave() {
    const [saving, source] = [setup.value, opened.value?.source];
    return (written: Source) => {
      if (source === opened.value?.source) saved.value = { project: written, setup: saving };
    };
  }

  async function saveProject({ anew = false } = {}) {
    if (!canSave.value) return tellProblem(say('project.notReady'));
    const noteSaved = aboutToSave();
    const id = anew ? null : (project.value?.id ?? null);
    const written = await valueOrReport(scree.saveProject({ setup: setup.value, project: id }));
    if (!written) return;
    noteSaved(written);
    tellDone(say('project.saved', { name: written.name }));
  }

  watch(
    () => opened.value?.source,
    () => {
      const { project, setup, isSaved } = opened.value ?? {};
      saved.value = project ? { project, setup: isSaved ? setup : undefined } : null;
    },
    { flush: 'sync' },
  );

  return { file: project, isSaved, canSave, aboutToSave, saveProject };
}
