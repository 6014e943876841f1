<script setup lang="ts">
import { computed, ref } from 'vue';
import { say } from '#shared/messages/say';
import ModalDialog from '#renderer/ui/panels/ModalDialog.vue';

const TOPICS = ['idea', 'scaling', 'k', 'training', 'limits', 'terms'] as const;
const topic = ref<(typeof TOPICS)[number]>('idea');

/** Paragraphs, and runs of items. An item may open with a term and a colon. */
const blocks = computed(() =>
  [...say(`guide.${topic.value}.text`).matchAll(/(?:^- .*\n?)+|^.+/gm)].map(([text]) => ({
    text,
    items: [...text.matchAll(/^- (.{1,12}?[:：])?(.*)/gm)].map(([, term, rest]) => ({
      term,
      rest,
    })),
  })),
);
</script>

<template>
  <ModalDialog class="guide" :title="say('guide.title')">
    <div class="sides">
      <div class="topics" role="group" :aria-label="say('guide.topics')">
        <button
          v-for="each in TOPICS"
          :key="each"
          :aria-pressed="each === topic"
          @click="topic = each"
        >
          {{ say(`guide.${each}`) }}
        </button>
      </div>
      <article :key="topic" tabindex="0" :aria-label="say(`guide.${topic}`)">
        <h3>{{ say(`guide.${topic}`) }}</h3>
        <template v-for="{ text, items } in blocks" :key="text">
          <ul v-if="items.length > 0">
            <li v-for="{ term, rest } in items" :key="rest">
              <b v-if="term">{{ term }}</b>{{ rest }}
            </li>
          </ul>
          <p v-else>{{ text }}</p>
        </template>
      </article>
    </div>
  </ModalDialog>
</template>

<style scoped>
.guide {
  width: min(800px, 94vw);
  height: min(540px, 90vh);
}

.sides {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / min(190px, 26vw) minmax(0, 1fr);
  gap: min(22px, 2vw);
  min-height: 0;
}

.topics,
article {
  overflow-y: auto;
}

.topics button {
  width: 100%;
  padding: 8px 10px;
  border-radius: var(--control-radius);
  outline-offset: -2px;
  text-align: left;
}

.topics button[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}

article {
  padding: 4px 12px 4px 4px;
  font-size: 14px;
  line-height: 1.55;
}

h3 {
  margin: 0;
  font-size: 17px;
  font-weight: 600;
}

article > :not(h3) {
  margin-top: 10px;
}

ul {
  display: grid;
  gap: 5px;
  padding-left: 20px;
  list-style: disc;
}

b {
  font-weight: 600;
}
</style>
