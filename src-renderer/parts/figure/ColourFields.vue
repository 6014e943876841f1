<script setup lang="ts">
import { computed } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { groupsIn, paletteFor } from '#shared/charts/styled/group-colours';
import { say } from '#shared/messages/say';
import type { GroupColours } from '#shared/protocol/figure-styles';
import type { StyleChange } from './use-figure-style';

const { figure, colours } = defineProps<{ figure: Figure; colours: GroupColours }>();
const emit = defineEmits<{ tryOut: [StyleChange]; choose: [StyleChange] }>();

const groups = computed(() => groupsIn(figure));
const palette = computed(() => paletteFor(figure, LIGHT_PALETTE, colours));

const picking = (name: string, { target }: Event): StyleChange => ({
  colours: [...new Map(colours).set(name, (target as HTMLInputElement).value)],
});
</script>

<template>
  <template v-if="groups.size > 0">
    <span class="caption">{{ say('styling.colours') }}</span>
    <div class="groups" role="group" :aria-label="say('styling.colours')">
      <label v-for="[name, role] in groups" :key="name" class="check" :title="name">
        <input
          type="color"
          :value="palette[role]"
          :aria-label="say('styling.colourOf', { name })"
          @input="emit('tryOut', picking(name, $event))"
          @change="emit('choose', picking(name, $event))"
        />
        <span class="one-line">{{ name }}</span>
      </label>
    </div>
  </template>
</template>

<style scoped>
.caption {
  align-self: start;
  line-height: 26px;
}

.groups {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
}

.check {
  gap: 4px;
  max-width: 100%;
  height: 26px;
}

input {
  flex: none;
  width: 24px;
  height: 26px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
