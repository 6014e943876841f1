import { ref, watch } from 'vue';
import { say } from '../../../src-shared/messages/say';
import { pinnedKs } from '../../stores/pins';

/** Passes on a k that can be pinned, and otherwise says why not. Null is for what is no k. */
export function useTypedPin(rank: () => number) {
  const complaint = ref<string | null>(null);
  watch(pinnedKs, () => (complaint.value = null));

  function attempt(k: number | null, accept: (k: number) => void) {
    complaint.value = null;
    if (k === null) complaint.value = say('compare.pin.refused', { rank: rank() });
    else if (pinnedKs.value.includes(k)) complaint.value = say('compare.pin.taken', { k });
    else accept(k);
  }

  return { complaint, attempt };
}
