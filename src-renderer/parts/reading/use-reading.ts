import { inject, type InjectionKey } from 'vue';
import { changeReading, reading } from '#renderer/session/reading';

const OPEN_TABLE = { reading, changeReading };

/** A screen provides this to have the reading controls act on another file than the open one. */
export const READING: InjectionKey<typeof OPEN_TABLE> = Symbol();

export const useReading = () => inject(READING, OPEN_TABLE);
