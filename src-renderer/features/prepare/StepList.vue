<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { sayListedStep } from '#shared/charts/prepare/preparation-text';
import { say } from '#shared/messages/say';
import { LOG_FIRST, stepFrom, stepNames, type StepChoice } from '#shared/prepare/step-choice';
import { sayStep } from '#shared/prepare/step-text';
import { useFitSession } from '#renderer/session/use-session';
import PopMenu from '#renderer/ui/controls/PopMenu.vue';
import SideSection from '#renderer/ui/panels/SideSection.vue';
import StepCard from './StepCard.vue';
import { usePreparing } from './use-preparing';

// The steps in their order. All that it knows of each comes from the registry.
const { preparation, changePreparation } = useFitSession().fit;
const { selected } = usePreparing();
const steps = computed(() => preparation.value.steps);
const list = useTemplateRef('list');

const offers = computed(() => {
  const first = steps.value.at(0)?.beforeFilling ? [] : [LOG_FIRST];
  return [...stepNames().flatMap((name) => stepFrom(name) ?? []), ...first].map((step) => ({
    label: sayListedStep(step),
    hint: sayStep(step, 'hint'),
    run: () => put(step, step.beforeFilling ? 0 : steps.value.length),
  }));
});

const allBut = (at: number) => steps.value.filter((_, other) => other !== at);

/** Only the first step can come before the gaps are filled. */
function put(step: StepChoice, at: number, others = steps.value) {
  const changed = [...others.slice(0, at), step, ...others.slice(at)];
  selected.value = at;
  changePreparation({
    steps: changed.map((each, place) => (place > 0 ? { ...each, beforeFilling: undefined } : each)),
  });
}

function remove(at: number) {
  selected.value = null;
  changePreparation({ steps: allBut(at) });
}

async function move(from: number, to: number) {
  if (to < 0 || to >= steps.value.length || to === from) return;
  put(steps.value[from], to, allBut(from));
  await nextTick();
  list.value?.querySelectorAll<HTMLElement>('.grip')[to].focus();
}

const drag = ref<{ from: number; to: number } | null>(null);

function dragOver(event: DragEvent, to: number) {
  if (!drag.value) return;
  event.preventDefault();
  drag.value.to = to;
}
</script>

<template>
  <SideSection :title="say('prepare.steps')">
    <ol v-if="steps.length > 0" ref="list" :aria-label="say('side.steps')">
      <StepCard
        v-for="(step, at) in steps"
        :key="at"
        :step="step"
        :class="drag?.to === at && { above: at < drag.from, below: at > drag.from }"
        :aria-current="selected === at"
        @click="selected = at"
        @focusin="selected = at"
        @dragstart="drag = { from: at, to: at }"
        @dragover="dragOver($event, at)"
        @drop.prevent="drag && move(drag.from, at)"
        @dragend="drag = null"
        @edit="put($event, at, allBut(at))"
        @move="move(at, at + $event)"
        @remove="remove(at)"
      />
    </ol>
    <div class="ends">
      <PopMenu class="link" :name="say('side.steps.add')" :items="offers">
        <span aria-hidden="true">+ </span>{{ say('side.steps.add') }}
      </PopMenu>
      <button v-if="steps.length > 1 && selected !== null" class="link" @click="selected = null">
        {{ say('prepare.steps.all') }}
      </button>
    </div>
  </SideSection>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin: 0;
  padding: 0;
  list-style: none;
}

.above {
  box-shadow: 0 -4px 0 -1px var(--accent);
}

.below {
  box-shadow: 0 4px 0 -1px var(--accent);
}

.ends {
  display: flex;
  justify-content: space-between;
}
</style>
