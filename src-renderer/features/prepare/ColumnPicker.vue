<script setup lang="ts">
import { ref } from 'vue';
import { say } from '#shared/messages/say';
import { useNameSearch } from '#renderer/parts/columns/use-name-search';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const { names, chosen } = defineProps<{
  title: string;
  hint: string;
  names: string[];
  chosen: string[];
}>();
/** Undefined where none is ticked. */
const emit = defineEmits<{ choose: [names: string[] | undefined]; close: [] }>();

const ticked = ref(new Set(chosen));
// Those that are chosen come first, and stay in the list even if the table has lost them.
const { search, found, listed } = useNameSearch(() => [...new Set([...chosen, ...names])]);

function finish(close: () => void) {
  const inOrder = names.filter((name) => ticked.value.has(name));
  emit('choose', inOrder.length > 0 ? inOrder : undefined);
  close();
}
</script>

<template>
  <ModalDialog v-slot="{ close }" class="picker" :title="title" @close="emit('close')">
    <p class="hint">{{ hint }}</p>
    <input
      v-model="search"
      class="field"
      type="search"
      autofocus
      :placeholder="say('prepare.find')"
      :aria-label="say('prepare.find')"
    />
    <div class="names" role="group" :aria-label="title">
      <label v-for="name in listed" :key="name" class="check">
        <input v-model="ticked" type="checkbox" :value="name" />
        <span class="one-line" :title="name">{{ name }}</span>
      </label>
      <p v-if="found.length === 0 || listed.length < found.length" class="hint">
        {{ say('prepare.found', { more: found.length - listed.length }) }}
      </p>
    </div>
    <div class="ends">
      <button class="link" @click="ticked = new Set([...ticked, ...found])">
        {{ say('prepare.pick.all', { count: found.length }) }}
      </button>
      <button class="link" @click="ticked.clear()">{{ say('prepare.pick.none') }}</button>
      <button class="button primary" @click="finish(close)">
        {{ say('prepare.pick.use', { count: ticked.size }) }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.picker {
  width: 420px;
}

.field {
  flex: none;
}

.names {
  height: min(300px, 40vh);
  padding: 0 3px;
  overflow-y: auto;
}

.check {
  height: 26px;
}

.ends {
  display: flex;
  gap: 14px;
}

.primary {
  margin-left: auto;
}
</style>
