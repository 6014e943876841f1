<script setup lang="ts">
import { say } from '#shared/messages/say';
import { useMeaning } from './meaning';

const { featureSearch } = useMeaning();
</script>

<template>
  <input
    v-model="featureSearch"
    class="field"
    type="search"
    maxlength="256"
    :placeholder="say('weights.search')"
    :aria-label="say('weights.search')"
    :title="say('weights.searchHint')"
  />
</template>

<style scoped>
.field {
  flex: 0 1 200px;
  margin-left: auto;
}
</style>
