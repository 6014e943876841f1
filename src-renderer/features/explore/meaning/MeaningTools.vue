<script setup lang="ts">
import { say } from '#shared/messages/say';
import { OFFERED_WEIGHTS } from '#shared/protocol/setup';
import FeatureSearch from '#renderer/features/explore/common/FeatureSearch.vue';
import { useMeaning } from '#renderer/features/explore/common/meaning';
import NameButton from '#renderer/parts/naming/NameButton.vue';
import { useSession } from '#renderer/session/use-session';
import SegmentChoice from '#renderer/ui/controls/SegmentChoice.vue';

const { weights: chosenKind } = useSession().choices.figures;
const { wantsRotation } = useSession().components;
const { weightKind } = useMeaning();

const isBarred = (kind: string) => kind === 'components' && wantsRotation.value;
</script>

<template>
  <div class="tools">
    <SegmentChoice
      :aria-label="say('weights.kind')"
      :options="OFFERED_WEIGHTS"
      :value="weightKind"
      :word="(kind) => say(`weights.${kind}`)"
      :hint="(kind) => say(isBarred(kind) ? 'weights.components.rotated' : `weights.${kind}.hint`)"
      :is-barred="isBarred"
      @choose="chosenKind = $event"
    />
    <NameButton />
    <FeatureSearch />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
  align-items: center;
}
</style>
