import { constants, getPriority, setPriority } from 'node:os';

/** On Linux a priority is a thread's own, and passes to those it starts. Elsewhere it is the app's. */
export function lowerPriority(to: 'PRIORITY_BELOW_NORMAL' | 'PRIORITY_LOW'): void {
  if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority[to]));
}
