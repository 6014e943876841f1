<script setup lang="ts">
import { say } from '#shared/messages/say';
import type { Source } from '#shared/protocol/contract';
import type { ApplySession, NamedModel } from '#renderer/session/apply-session';
import { provideSession } from '#renderer/session/use-session';
import AppliedResult from './AppliedResult.vue';
import ApplyHeader from './ApplyHeader.vue';
import AskForTable from './AskForTable.vue';
import ModelPanel from './ModelPanel.vue';
import NewRowsReading from './NewRowsReading.vue';

/** `covered` is the file of the work that this screen lies over. */
const { session } = defineProps<{ session: ApplySession; model: NamedModel; covered?: Source }>();
provideSession(session);

const { result, view } = session;
const { shownFile } = session.reading;
const { judgement } = session.judging;
</script>

<template>
  <div>
    <ApplyHeader class="across" :covered="covered" />
    <ModelPanel :model="model" />
    <AppliedResult
      v-if="result && view === 'reduce'"
      :result="result"
      :name="result.source.name"
      :model="model"
    />
    <NewRowsReading
      v-else-if="shownFile"
      :model="model"
      :name="shownFile.source.name"
      :read="shownFile"
    />
    <AskForTable v-else :model="model" />
    <footer class="across status-bar hint">
      <span class="one-line">
        <template v-if="result">
          {{
            say(judgement ? 'apply.status.scored' : 'apply.status', {
              name: result.source.name,
              rows: result.table.rows,
              scored: judgement?.points.total ?? 0,
            })
          }}
        </template>
      </span>
      <span>{{ say('apply.status.about') }}</span>
    </footer>
  </div>
</template>
