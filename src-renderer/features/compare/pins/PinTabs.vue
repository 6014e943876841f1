<script setup lang="ts">
import { ref } from 'vue';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import { stepByKey } from '#renderer/ui/controls/step-by-key';
import { parseCount } from '#renderer/ui/typing/typed';
import TypedField from '#renderer/ui/typing/TypedField.vue';
import PinColumns from './PinColumns.vue';
import { usePins } from './pins';
import { useTypedPin } from './use-typed-pin';

const { maxK } = defineProps<{ maxK: number }>();
const { k } = useSession().components;
const { adoptPin, movePin } = usePins();

const { complaint, attempt } = useTypedPin(() => maxK);
const lastTried = ref<number | null>(null);

function move(from: number, to: number | null) {
  const wanted = to === null ? null : Math.min(to, maxK);
  if (wanted === from) return;
  lastTried.value = from;
  attempt(wanted, (free) => movePin(from, free));
}
</script>

<template>
  <PinColumns v-slot="{ pin, column }" class="tabs">
    <div class="tab">
      <label>
        <span aria-hidden="true">{{ say('compare.pin.prefix') }}</span>
        <TypedField
          inputmode="numeric"
          :value="pin.k"
          :style="{ '--digits': String(maxK).length }"
          :aria-label="say('compare.pin.change', { column: column + 1 })"
          @commit="(typed) => move(pin.k, parseCount(typed, 1))"
          @keydown.up.down.prevent="move(pin.k, stepByKey($event.key, pin.k, maxK, 'slider'))"
        />
      </label>
      <button
        :class="pin.k === k ? 'in-use' : 'link'"
        :aria-label="say(pin.k === k ? 'compare.inUse.label' : 'compare.use.label', { k: pin.k })"
        :aria-pressed="pin.k === k"
        @click="adoptPin(pin.k)"
      >
        <template v-if="pin.k === k">{{ say('compare.inUse') }}</template>
        <template v-else>
          <span class="long">{{ say('compare.use') }}</span>
          <span class="short">{{ say('compare.use.short') }}</span>
        </template>
      </button>
      <button
        class="icon-button remove"
        :aria-label="say('compare.pin.remove', { k: pin.k })"
        @click="movePin(pin.k, null)"
      >
        <AppIcon name="close" />
      </button>
    </div>
    <p v-if="complaint && lastTried === pin.k" class="complaint" role="alert">
      {{ complaint }}
    </p>
  </PinColumns>
</template>

<style scoped>
/* The tabs stay in view, and name the columns of whatever passes under them. */
.tabs {
  position: sticky;
  z-index: 6;
  top: var(--sticky-top);
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--surface);
  box-shadow: 0 1px var(--gridline);
}

.tab {
  display: flex;
  gap: 2px;
  align-items: center;
  height: 32px;
  padding: 0 6px 0 14px;
  border-top: 3px solid var(--pin);
  color: var(--pin);
  font-size: 15px;
  font-weight: 600;
  white-space: nowrap;
}

.tabs > :first-child > .tab {
  border-top-left-radius: var(--radius);
}

.tabs > :last-child:not(:first-child) > .tab {
  border-top-right-radius: var(--radius);
}

label {
  display: flex;
  flex: 1;
  gap: 2px;
  align-items: center;
}

input {
  flex: none;
  width: calc(var(--digits) * 1ch + 10px);
  height: 24px;
  padding: 0 3px;
}

input:not(:hover, :focus) {
  border-color: transparent;
}

.complaint {
  padding: 0 14px 4px;
}

.link,
.in-use {
  font-size: 12px;
}

.in-use {
  padding: 1px 7px;
  border-radius: var(--radius);
  background: var(--accent-wash);
  color: var(--accent);
  cursor: default;
}

.remove {
  font-size: 12px;
}

.remove:hover {
  color: var(--ink);
}

.short {
  display: none;
}

@container cell (width < 200px) {
  .long {
    display: none;
  }

  .short {
    display: inline;
  }
}

@media (width < 680px) {
  .tabs {
    position: static;
  }
}
</style>
