import { watchThrottled } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import type { Source } from '../../src-shared/contract';
import { say } from '../../src-shared/messages/say';
import type { Setup } from '../../src-shared/setup';
import { scree } from '../bridge';
import { isStale } from './analysis';
import { recordedSetup } from './history';
import { notice, valueOrReport } from './notices';
import { differences, setup } from './setup';
import { opened, table } from './table';

const KEEP_EVERY_MS = 300;

/** The project file of the work in hand, and what it holds. */
const saved = shallowRef<{ project: Source; setup?: Setup } | null>(null);

export const project = computed(() => saved.value?.project ?? null);
export const isSaved = computed(
  () => !!saved.value?.setup && differences(saved.value.setup, setup.value).length === 0,
);
export const canSave = computed(() => table.value !== null && !isStale.value);

export async function saveProject({ anew = false } = {}) {
  if (!canSave.value) {
    notice.value = { tone: 'problem', title: say('project.notReady'), details: [] };
    return;
  }
  const [saving, source] = [setup.value, opened.value?.source];
  const id = anew ? null : (project.value?.id ?? null);
  const written = await valueOrReport(scree.saveProject({ setup: saving, project: id }));
  if (!written) return;
  if (source === opened.value?.source) saved.value = { project: written, setup: saving };
  notice.value = { tone: 'done', title: say('project.saved', { name: written.name }), details: [] };
}

watch(
  () => opened.value?.source,
  () => {
    const { project, setup } = opened.value ?? {};
    saved.value = project ? { project, setup } : null;
  },
);

let hasFailedToKeep = false;

watchThrottled(
  [recordedSetup, canSave],
  async ([kept]) => {
    if (!kept || !table.value || !canSave.value) return;
    const outcome = await scree.keepWork({ table: table.value.id, setup: kept });
    if (outcome.ok || hasFailedToKeep) return;
    hasFailedToKeep = true;
    notice.value ??= { tone: 'problem', title: say('project.notKept'), details: [] };
  },
  { throttle: KEEP_EVERY_MS },
);
