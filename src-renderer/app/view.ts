import { ref } from 'vue';

export const VIEWS = ['data', 'prepare', 'reduce', 'compare', 'explore'] as const;
export type View = (typeof VIEWS)[number];

/** `start` is the first screen, which also shows whenever nothing is open. */
export const view = ref<View | 'start'>('start');

/** The parts of the Explore view. */
export const SECTIONS = [
  'meaning',
  'table',
  'features',
  'rows',
  'ranking',
  'labels',
  'outliers',
] as const;
export type Section = (typeof SECTIONS)[number];

export const section = ref<Section>('meaning');

export const isChoosingTables = ref(false);
