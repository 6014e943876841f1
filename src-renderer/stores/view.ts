import { ref } from 'vue';

export const VIEWS = ['data', 'reduce'] as const;
export type View = (typeof VIEWS)[number];

/** `start` is the first screen, which also shows whenever nothing is open. */
export const view = ref<View | 'start'>('start');
