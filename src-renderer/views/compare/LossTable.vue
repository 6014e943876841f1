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
  <div class="losses" :style="{ '--room': room }">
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
  --line-height: 25px;
  height: calc(var(--room) * var(--line-height) + 20px);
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

thead th {
  height: 20px;
}

th:first-child {
  text-align: left;
}

.share {
  width: 52px;
}

.rmse {
  width: 58px;
}

button {
  display: grid;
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
  height: 4px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--pin) var(--amount), var(--gridline) 0);
}

/* The name takes a whole line, and the numbers stand beside the bar below it. */
@container cell (width < 245px) {
  .losses {
    --line-height: 37px;
    padding: 0 10px 0 14px;
  }

  .losses td {
    padding-bottom: 2px;
    font-size: 11px;
    line-height: 14px;
    vertical-align: bottom;
  }

  button {
    gap: 7px;
    padding-bottom: 5px;
  }

  button > .one-line {
    width: calc(100cqw - 24px);
  }

  .bar {
    width: calc(100cqw - 128px);
  }

  .share {
    width: 46px;
  }

  .rmse {
    width: 54px;
  }
}
</style>
