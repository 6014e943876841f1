<script setup lang="ts">
import { computed } from 'vue';
import { say } from '#shared/messages/say';
import DistinctName from '#renderer/ui/controls/DistinctName.vue';
import type { Losses } from './use-losses';

const { losses, k, features } = defineProps<{
  losses: Losses;
  k: number;
  features: number[];
}>();

const lines = computed(() =>
  features.map((feature) => ({
    feature,
    name: losses.names.value[feature],
    ...losses.lossOf(feature, k),
  })),
);

const names = computed(() => lines.value.map(({ name }) => name));
/** Long names take room from the bars, since they often differ only at the end. */
const letters = computed(() => Math.max(0, ...lines.value.map(({ name }) => name.length)));
</script>

<template>
  <div class="losses" :style="{ '--letters': letters }">
    <table :aria-label="say('compare.losses.table', { k })">
      <thead>
        <tr class="hint">
          <th scope="col">{{ say('compare.losses.feature') }}</th>
          <th scope="col" class="share">{{ say('compare.losses.share') }}</th>
          <th scope="col" class="rmse">{{ say('compare.losses.rmse') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ feature, name, amount, share, rmse } in lines" :key="feature">
          <th scope="row">
            <button
              :aria-label="name"
              :aria-pressed="feature === losses.feature.value"
              @click="losses.choose(feature)"
            >
              <DistinctName :name="name" :among="names" />
              <span class="bar" :style="{ '--amount': `${amount * 100}%` }" />
            </button>
          </th>
          <td>{{ share }}</td>
          <td class="hint">{{ rmse }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.losses {
  --line-height: 18px;
  padding: 0 14px;
}

table,
.hint {
  font-size: 11px;
}

table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

th,
td {
  height: var(--line-height);
  padding: 0;
  font-weight: inherit;
}

thead th {
  height: 16px;
}

th:first-child {
  text-align: left;
}

.share {
  width: 44px;
}

.rmse {
  width: 55px;
}

button {
  display: grid;
  grid-template-columns: clamp(min(66%, 150px), var(--letters) * 0.53em, 100% - 24px) minmax(
      0,
      1fr
    );
  gap: 4px;
  align-items: center;
  width: 100%;
  line-height: 17px;
  text-align: left;
}

button:hover,
button[aria-pressed='true'] {
  color: var(--pin);
}

button[aria-pressed='true'] {
  font-weight: 600;
}

.bar {
  height: 8px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--pin) var(--amount), var(--gridline) 0);
}

/* The name takes a whole line, and the numbers stand beside the bar below it. */
.narrow {
  --line-height: 31px;
  padding: 0 10px 0 14px;
}

.narrow td {
  padding-bottom: 2px;
  line-height: 14px;
  vertical-align: bottom;
}

.narrow button {
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding-bottom: 4px;
}

.narrow button > .one-line {
  width: calc(100cqw - 24px);
}

.narrow .bar {
  width: calc(100cqw - 125px);
  height: 6px;
}
</style>
