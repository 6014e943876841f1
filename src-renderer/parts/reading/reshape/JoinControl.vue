<script setup lang="ts">
import { say } from '#shared/messages/say';
import { joinedName, keyText } from '#shared/table/reshape/join-keys';
import type { Reshaping } from '#shared/table/reshape/reshaping';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { useSession } from '#renderer/session/use-session';
import AppIcon from '#renderer/ui/controls/AppIcon.vue';
import ColumnPair from './ColumnPair.vue';

defineProps<{ keys: Reshaping['keys'] }>();
const { options: reading, changeReading } = useSession().reading;

async function chooseFile() {
  const join = await valueOrReport(scree.chooseJoined());
  if (join) changeReading({ join, on: undefined });
}
</script>

<template>
  <button
    v-if="reading.join === undefined"
    class="link"
    :title="say('reshape.joinHint')"
    @click="chooseFile"
  >
    {{ say('reshape.join') }}
  </button>
  <template v-else>
    <div class="joined">
      <button class="link" :title="say('reshape.joinOther')" @click="chooseFile">
        {{ say('reshape.joined', { file: joinedName(reading.join) }) }}
      </button>
      <button
        class="icon-button"
        :aria-label="say('reshape.unjoin')"
        :title="say('reshape.unjoin')"
        @click="changeReading({ join: undefined, on: undefined })"
      >
        <AppIcon name="close" />
      </button>
    </div>
    <ColumnPair
      v-if="keys"
      :captions="[say('reshape.ourKey'), say('reshape.theirKey')]"
      :options="[keys.ours, keys.theirs]"
      :pair="keys.used"
      @choose="(pair) => changeReading({ on: keyText(pair) })"
    />
  </template>
</template>

<style scoped>
.joined {
  display: flex;
  align-items: center;
  justify-content: space-between;
  overflow-wrap: anywhere;
}
</style>
