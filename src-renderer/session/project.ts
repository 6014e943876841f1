import { computed, shallowRef, watch } from 'vue';
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import type { Setup } from '#shared/protocol/setup';
import { scree } from '#renderer/app/bridge';
import { notice, tellDone, tellProblem, valueOrReport } from '#renderer/app/notices';
import { csvStyle, runExport } from './exporting';
import { isStale } from './fit';
import { opened, table } from './reading';
import { k } from './reduction';
import { differences, setup } from './setup';

/** The project file of the work in hand, and what it holds. */
const saved = shallowRef<{ project: Source; setup?: Setup } | null>(null);

export const project = computed(() => saved.value?.project ?? null);
export const isSaved = computed(
  () => !!saved.value?.setup && differences(saved.value.setup, setup.value).length === 0,
);
export const canSave = computed(() => table.value !== null && !isStale.value);

/** Notes what is being saved, since the user may go on while it is written. */
function aboutToSave() {
  const [saving, source] = [setup.value, opened.value?.source];
  return (written: Source) => {
    if (source === opened.value?.source) saved.value = { project: written, setup: saving };
  };
}

function isReady(): boolean {
  if (!canSave.value) tellProblem(say('project.notReady'));
  return canSave.value;
}

export async function saveProject({ anew = false } = {}) {
  if (!isReady()) return;
  const noteSaved = aboutToSave();
  const id = anew ? null : (project.value?.id ?? null);
  const written = await valueOrReport(scree.saveProject({ setup: setup.value, project: id }));
  if (!written) return;
  noteSaved(written);
  tellDone(say('project.saved', { name: written.name }));
}

/** What the main process needs to word the command for the result on screen. */
export const commandRequest = () => ({
  setup: setup.value,
  project: project.value?.id ?? null,
  isSaved: isSaved.value,
  k: k.value,
  style: csvStyle.value,
});

export async function copyCommand() {
  const noteSaved = aboutToSave();
  const copied = await runExport(() => scree.copyCommand(commandRequest()));
  if (!copied) return;
  if (copied.saved) noteSaved(copied.saved);
  notice.value = {
    tone: 'done',
    title: say('command.copied', { shell: copied.shell }),
    details: [copied.command],
  };
}

watch(
  () => opened.value?.source,
  () => {
    const { project, setup, isSaved } = opened.value ?? {};
    saved.value = project ? { project, setup: isSaved ? setup : undefined } : null;
  },
  { flush: 'sync' },
);
