<script setup lang="ts">
import { computed } from 'vue';
import { say } from '../../../src-shared/messages/say';
import type { Losses } from './use-losses';

const { losses, k, features } = defineProps<{
  losses: Losses;
  k: number;
  features: number[];
  /** The lines to leave room for, so that nothing jumps. */
  room: number;
}>();

const lines = computed(() =>
  features.map((feature) => ({
    feature,
    name: losses.names.value[feature],
    ...losses.lossOf(feature, k),
  })),
);
</script>

<template>
  <div class="losses" :style="{ '--room': room + 1 }">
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
              :title="name"
              :aria-pressed="feature === losses.feature.value"
              @click="losses.choose(feature)"
            >
              <span class="one-line">{{ name }}</span>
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
  --line-height: 22px;
  height: calc(var(--room) * var(--line-height));
  padding: 0 14px;
  font-size: 12px;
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

th:first-child {
  text-align: left;
}

.share {
  width: 48px;
}

.rmse {
  width: 58px;
}

button {
  display: grid;
  width: 100%;
  line-height: 15px;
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
  height: 4px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--pin) var(--amount), var(--gridline) 0);
}

@container cell (width < 200px) {
  .losses {
    padding: 0 6px 0 10px;
  }

  .losses,
  .hint {
    font-size: 11px;
  }

  .share {
    width: 38px;
  }

  .rmse {
    width: 44px;
  }
}
</style>
