<script setup lang="ts">
import { say } from '#shared/messages/say';

defineProps<{ corner: string[][] }>();
</script>

<template>
  <div class="suggestion">
    <table>
      <caption class="hint">
        {{
          say('reshape.corner')
        }}
      </caption>
      <tr v-for="(cells, row) in corner" :key="row">
        <component
          :is="row === 0 ? 'th' : 'td'"
          v-for="(cell, at) in cells"
          :key="at"
          class="one-line"
        >
          {{ cell }}
        </component>
        <td>…</td>
      </tr>
    </table>
  </div>
</template>

<style scoped>
.suggestion {
  flex: none;
  overflow: hidden;
}

table {
  border-collapse: collapse;
  background: var(--surface);
  font-size: 12px;
}

caption {
  padding-bottom: 2px;
  text-align: left;
}

th,
td {
  max-width: 150px;
  padding: 0 8px;
  border: 1px solid var(--line);
  text-align: left;
}

th {
  font-weight: 600;
}
</style>
