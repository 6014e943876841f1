<script setup lang="ts">
import { say } from '#shared/messages/say';
import ChoiceField from '#renderer/ui/controls/ChoiceField.vue';
import { useOutcomeLabel } from './use-outcome-label';

const { label, optionsWith, chooseColumn } = useOutcomeLabel();
</script>

<template>
  <ChoiceField
    :aria-label="say('aim.outcome.column')"
    :options="optionsWith(label?.column)"
    :value="label?.column ?? null"
    :word="(name) => name ?? say(label ? 'aim.outcome.noLabel' : 'aim.outcome.choose')"
    @choose="chooseColumn"
  />
</template>
