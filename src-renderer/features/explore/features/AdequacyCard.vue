<script setup lang="ts">
import { computed, reactive } from 'vue';
import { adequacyReadings } from '#shared/charts/meaning/adequacy-readings';
import { say } from '#shared/messages/say';
import AnswerFrame from '#renderer/features/explore/common/AnswerFrame.vue';
import { useAnswer } from '#renderer/session/use-session';
import PanelCard from '#renderer/ui/panels/PanelCard.vue';

const answer = reactive(useAnswer('adequacy', () => ({})));
const readings = computed(() => (answer.answered ? adequacyReadings(answer.answered.value) : []));
</script>

<template>
  <PanelCard :title="say('adequacy.title')">
    <AnswerFrame :answer="answer">
      <dl>
        <div v-for="{ name, value, reading } in readings" :key="name">
          <dt>
            {{ name }}
            <strong>{{ value }}</strong>
          </dt>
          <dd class="hint">{{ reading }}</dd>
        </div>
      </dl>
    </AnswerFrame>
  </PanelCard>
</template>

<style scoped>
dl {
  display: flex;
  gap: 28px;
}

dl > div {
  flex: 1;
  overflow-wrap: anywhere;
}

strong {
  margin-left: 6px;
  font-size: 15px;
  font-weight: 600;
}
</style>
