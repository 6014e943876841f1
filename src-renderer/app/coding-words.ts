import { ref } from 'vue';

/** Whether the Data view shows the dialog in which words are given numbers. */
export const isCodingWords = ref(false);
