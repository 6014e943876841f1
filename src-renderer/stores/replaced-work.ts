// Another table takes the window without a question, so there is a way back to unsaved work.
import { computed, shallowRef, watch } from 'vue';
import type { Source } from '../../src-shared/contract';
import { say } from '../../src-shared/messages/say';
import { FIRST_SETUP } from '../../src-shared/setup';
import { recordedSetup } from './history';
import { notice } from './notices';
import { isSaved, project } from './project';
import { differences } from './setup';
import { opened, openTable, type Saved } from './table';

type Work = Saved & { source: Source };

let unsaved: Work | null = null;
const replaced = shallowRef<Work | null>(null);

export const wayBack = computed(() => {
  if (!replaced.value) return undefined;
  const { source, ...saved } = replaced.value;
  const run = () => {
    notice.value = null;
    openTable(source, saved);
  };
  return { label: say('project.goBack', { name: source.name }), run };
});

watch([recordedSetup, isSaved], ([setup]) => {
  if (!setup || !opened.value) return;
  const isChanged = differences(setup, FIRST_SETUP).length > 0 && !isSaved.value;
  unsaved = isChanged ? { source: opened.value.source, setup, project: project.value } : null;
});

watch(
  () => opened.value?.source,
  (source) => {
    [replaced.value, unsaved] = [unsaved, null];
    if (!replaced.value || !source) return;
    const title = say('project.replaced', { name: source.name });
    notice.value = {
      ...(notice.value ?? { tone: 'done', title, details: [] }),
      action: wayBack.value,
    };
  },
  { flush: 'sync' },
);
