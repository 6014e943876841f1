<script setup lang="ts">
import { computed, ref } from 'vue';
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import { scree } from '#renderer/app/bridge';
import { tellDone, valueOrReport } from '#renderer/app/notices';
import { useOpening } from '#renderer/session/use-session';
import SourceList from './SourceList.vue';

const { samples } = defineProps<{ samples: Source[] }>();
const { openSource } = useOpening();

const showsRecipes = ref(false);
const shown = computed(() =>
  samples
    .filter(({ isForRecipe }) => isForRecipe === showsRecipes.value)
    // The name says as much.
    .map((each) => (each.credit === say('sample.synthetic') ? { ...each, credit: '' } : each)),
);

async function saveFiles() {
  const done = await valueOrReport(scree.saveSamples());
  if (done) tellDone(done);
}
</script>

<template>
  <div class="samples">
    <button class="link others" @click="showsRecipes = !showsRecipes">
      {{ say(showsRecipes ? 'samples.first' : 'samples.forRecipes') }}
    </button>
    <SourceList
      :title="say(showsRecipes ? 'samples.forRecipes' : 'start.samples')"
      :sources="shown"
      @choose="openSource"
    />
    <button class="link save" :title="say('samples.saveHint')" @click="saveFiles">
      {{ say('samples.save') }}
    </button>
  </div>
</template>

<style scoped>
.samples {
  position: relative;
}

.others {
  position: absolute;
  top: -2px;
  right: 0;
}

.save {
  display: block;
  margin: 8px 0 0 auto;
}

/* There is no room beside the heading. */
@media (width < 800px) {
  .others {
    position: static;
    margin-bottom: 8px;
  }
}
</style>
