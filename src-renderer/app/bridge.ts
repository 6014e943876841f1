import type { Bridge } from '#shared/protocol/contract';

/** The window's only way to the main process, put there by the preload. */
export const scree = (window as unknown as { scree: Bridge<File> }).scree;
