<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { say } from '#shared/messages/say';
import DistinctName from '#renderer/ui/controls/DistinctName.vue';

const MOST_OFFERED = 8;

const { names } = defineProps<{ names: string[]; chosen: number }>();
const emit = defineEmits<{ choose: [feature: number] }>();

const id = useId();
const isOpen = ref(false);
const typed = ref<string | null>(null);
const active = ref(0);

/** A name typed in full comes before those that merely contain it. */
const matches = computed(() => {
  const wanted = typed.value?.trim().toLowerCase() ?? '';
  const found = [...names.keys()].filter((at) => names[at].toLowerCase().includes(wanted));
  const exact = found.findIndex((at) => names[at].toLowerCase() === wanted);
  return exact > 0 ? [...found.splice(exact, 1), ...found] : found;
});
const first = computed(() => Math.max(active.value - MOST_OFFERED + 1, 0));
const offered = computed(() => matches.value.slice(first.value, first.value + MOST_OFFERED));

function open(text: string | null) {
  [isOpen.value, typed.value, active.value] = [true, text, 0];
}

function close() {
  [isOpen.value, typed.value] = [false, null];
}

function step(by: number) {
  if (!isOpen.value) open(null);
  else active.value = Math.max(Math.min(active.value + by, matches.value.length - 1), 0);
}

function take(feature: number | undefined) {
  if (feature === undefined || !isOpen.value) return;
  emit('choose', feature);
  close();
}
</script>

<template>
  <div class="captioned search">
    <label class="hint" :for="id">{{ say('compare.feature.label') }}</label>
    <input
      :id="id"
      class="field"
      role="combobox"
      aria-autocomplete="list"
      spellcheck="false"
      :aria-expanded="isOpen"
      :aria-controls="`${id}-list`"
      :aria-activedescendant="isOpen ? `${id}-${matches[active]}` : undefined"
      :value="typed ?? names[chosen]"
      @focus="($event.target as HTMLInputElement).select()"
      @click="isOpen || open(null)"
      @input="open(($event.target as HTMLInputElement).value)"
      @blur="close"
      @keydown.esc="close"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter="take(matches[active])"
    />
    <div
      v-if="isOpen"
      class="offers floating"
      @pointerdown.prevent
      @wheel.prevent="step(Math.sign($event.deltaY))"
    >
      <ul :id="`${id}-list`" role="listbox" :aria-label="say('compare.feature.label')">
        <li
          v-for="feature in offered"
          :id="`${id}-${feature}`"
          :key="feature"
          role="option"
          :aria-selected="feature === matches[active]"
          @click="take(feature)"
        >
          <DistinctName :name="names[feature]" :among="offered.map((each) => names[each])" />
        </li>
      </ul>
      <p v-if="matches.length === 0" class="hint">{{ say('compare.feature.none') }}</p>
      <p v-else-if="matches.length > MOST_OFFERED" class="hint">
        {{ say('compare.feature.more', { count: matches.length - MOST_OFFERED }) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.search {
  position: relative;
  margin-left: 10px;
}

input {
  width: 180px;
}

.offers {
  position: absolute;
  z-index: 7;
  top: calc(100% + 4px);
  right: 0;
  width: 240px;
  padding: 4px;
}

li,
p {
  padding: 3px 8px;
  border-radius: var(--control-radius);
}

li {
  cursor: pointer;
}

li:hover,
li[aria-selected='true'] {
  background: var(--accent-wash);
}
</style>
