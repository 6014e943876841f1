<script setup lang="ts">
import { ref } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const { namer } = defineProps<{ columns: string[]; annotations: string[]; namer?: string }>();
const { changeReading } = useSession().reading;

/** Null while the list is closed. Each change would read the file again, so they are made at once. */
const ticked = ref<string[] | null>(null);

/** An empty list would make a sample even of the axis that names the features. */
const take = (names: string[]) =>
  changeReading({ annotations: names.length === 0 && namer !== undefined ? [namer] : [...names] });
</script>

<template>
  <button class="link" @click="ticked = [...annotations]">
    {{ say('reshape.annotationCount', { count: annotations.length }) }}
  </button>
  <ModalDialog
    v-if="ticked"
    v-slot="{ close }"
    :title="say('reshape.annotations')"
    @close="ticked = null"
  >
    <p class="hint">{{ say('reshape.annotationsHint') }}</p>
    <div class="columns">
      <label v-for="name in columns" :key="name" class="check">
        <input v-model="ticked" type="checkbox" :value="name" />
        <span class="one-line">{{ name }}</span>
      </label>
    </div>
    <div class="buttons">
      <button class="button" @click="(changeReading({ annotations: undefined }), close())">
        {{ say('reshape.annotationsGuess') }}
      </button>
      <button class="button primary" @click="(take(ticked), close())">
        {{ say('reshape.annotationsTake') }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.hint,
.columns {
  width: min(440px, 80vw);
}

.columns {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px 14px;
  max-height: 50vh;
  padding: 3px;
  overflow-y: auto;
}

.buttons {
  display: flex;
  gap: 8px;
  justify-content: flex-end;
}
</style>
