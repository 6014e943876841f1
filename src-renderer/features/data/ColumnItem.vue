<script setup lang="ts">
import { say } from '#shared/messages/say';
import { canTake } from '#shared/protocol/roles-by-name';
import type { ColumnSummary } from '#shared/table/column';
import type { Histogram } from '#shared/table/columns/histogram';
import { ROLES, type Role } from '#shared/table/settings';
import { useFitSession } from '#renderer/session/use-session';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import DistinctName from '#renderer/ui/controls/DistinctName.vue';
import SmallHistogram from './SmallHistogram.vue';

defineProps<{
  column: ColumnSummary;
  /** The names that are in view with it. */
  among: string[];
  roleInForce: Role;
  histogram: Histogram | null;
  ticked: boolean;
  /** Only one item is a stop for Tab, or a long list could never be left. */
  isCurrent: boolean;
}>();
const emit = defineEmits<{
  toggle: [extend: boolean];
  point: [];
  step: [key: KeyboardEvent];
  tabulate: [];
  code: [];
}>();
const { setRole } = useFitSession().fit;
</script>

<template>
  <li class="item" :class="[roleInForce, { ticked }]" @click="emit('point')">
    <label
      class="pick"
      :title="[column.name, column.description].join('\n').trim()"
      @click.self.prevent="emit('toggle', $event.shiftKey)"
    >
      <input
        type="checkbox"
        :checked="ticked"
        :aria-label="say('data.select', { name: column.name })"
        :aria-description="say('data.columnKeys')"
        :tabindex="isCurrent ? 0 : -1"
        @click="emit('toggle', $event.shiftKey)"
        @keydown="emit('step', $event)"
      />
      <DistinctName class="name" :name="column.name" :among="among" />
      <span class="facts one-line" :class="{ gaps: column.missing > 0 }">
        {{ say('data.columnFacts', { content: column.content, missing: column.missing }) }}
      </span>
    </label>
    <button
      v-if="column.content === 'text' && column.words?.some(([, cells]) => cells > 1)"
      class="link words"
      aria-haspopup="dialog"
      :title="say('words.openFor', { name: column.name })"
      :tabindex="isCurrent ? 0 : -1"
      @click="emit('code')"
      @keydown="emit('step', $event)"
    >
      {{ say('words.count', { count: column.words.length }) }}
    </button>
    <button
      v-else-if="histogram"
      class="histogram"
      aria-haspopup="dialog"
      :aria-label="say('data.histogram.name', { name: column.name })"
      :tabindex="isCurrent ? 0 : -1"
      @click="emit('tabulate')"
      @keydown="emit('step', $event)"
    >
      <SmallHistogram :histogram="histogram" />
    </button>
    <ChoiceField
      class="role"
      :tabindex="isCurrent ? 0 : -1"
      :aria-label="say('data.roleOf', { name: column.name })"
      :title="say(`data.roleHint.${roleInForce}`)"
      :options="ROLES"
      :value="roleInForce"
      :word="(role) => say(`role.${role}`)"
      :is-barred="(role) => !canTake(column, role)"
      @choose="(role) => setRole([column], role)"
    />
    <p v-if="column.description" class="description one-line" :title="column.description">
      {{ column.description }}
    </p>
  </li>
</template>

<style scoped>
.item {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  align-content: center;
  align-items: center;
  padding: 0 3px 0 6px;
  border-bottom: 1px solid var(--gridline);
  user-select: none;
}

.ticked {
  background: var(--accent-wash);
}

.pick {
  display: grid;
  flex: 1;
  min-width: 0;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 8px;
  align-items: center;
  line-height: 1.3;
}

.pick input {
  grid-row: span 2;
}

/* A label drops Shift when it passes a click to its box, so it takes the clicks itself. */
.pick span {
  pointer-events: none;
}

.name {
  font-weight: 500;
}

.description {
  flex: 0 0 100%;
  padding-left: 22px;
  font-size: 12px;
}

.ignored .name,
.ignored .description,
.facts {
  color: var(--muted);
}

.facts {
  font-size: 11px;
}

.gaps {
  color: var(--warning);
}

.words {
  font-size: 12px;
  white-space: nowrap;
}

.histogram {
  display: flex;
  color: var(--faint);
}

.feature .histogram {
  color: var(--accent);
}

.role {
  flex: 0 0 80px;
  height: 26px;
  font-size: 12px;
}

.feature .role {
  color: var(--accent);
  font-weight: 500;
}
</style>
